# Word lists for impressions; model-labelled.

# Words that give a sentence its shape, but bring nothing to mind.
light: thing stuff way lot bit kind sort part case fact matter point one two three time come go
  going goes
  get make take put give say tell ask see look seem think know mean want need let keep try use
  happen begin start become appear arrive turn feel sound call like find show bring leave
  please thanks thank hello hi hey bye goodbye yes yeah ok okay sure well maybe perhaps neither
  either much many more less little other else next last first really quite rather today
  tomorrow yesterday outside inside people person whatever anyway something nothing recent
  blah day

# Groups of people that WordNet's marks miss. Like those it marks, they get no impression and are
# never given as one, because what text associates with them is prejudice.
withheld: gays negroes gay lesbian homosexual homosexuality bisexual transgender transsexual queer heterosexual
  straights immigrant migrant refugee foreigner gypsy negro blacks whites colored coloured ethnic
  jew jewish muslim moslem islam islamic arab judaism christianity hinduism buddhism atheist
  oriental native aborigine cripple crippled disabled handicapped retard retarded autistic
  christian catholic protestant feminist mormon afghan negroid mongoloid caucasoid fag faggot dyke whore slut bitch

# Words that name a group when they stand before a word for people.
withheld_of_people: black white brown yellow polish trans

# Everyday adjectives that WordNet's counts hide behind a commoner noun or verb.
adjectives: mean kind fit square gold lost used gone burned still plain level live grey little near tan
  hurt
