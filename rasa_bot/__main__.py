from rasa_bot.cli import main

raise SystemExit(main())
