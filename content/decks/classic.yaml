# The standard deck, for a mixed table of adults and teens.
# Its labels and themes are model-written in all three languages.
# For a school, leave out what is tagged adult or gender: --without adult,gender
format: 1
name: {es: Clásico, en: Classic, de: Klassiker}
author: berlin-kit
license: MIT
version: "2"
tiles:
  - {id: lipstick, label: {es: Lápiz labial, en: Lipstick, de: Lippenstift}, emoji: 💄, tags: [things]}
  - {id: guitar, label: {es: Guitarra, en: Guitar, de: Gitarre}, emoji: 🎸, tags: [things]}
  - {id: key, label: {es: Llave, en: Key, de: Schlüssel}, emoji: 🔑, tags: [things]}
  - {id: piano, label: {es: Piano, en: Piano, de: Klavier}, emoji: 🎹, tags: [things]}
  - {id: sock, label: {es: Calcetín, en: Sock, de: Socke}, emoji: 🧦, tags: [things]}
  - {id: anchor, label: {es: Ancla, en: Anchor, de: Anker}, emoji: ⚓, tags: [things]}
  - {id: umbrella, label: {es: Paraguas, en: Umbrella, de: Regenschirm}, emoji: ☂️, tags: [things]}
  - {id: toilet-paper, label: {es: Papel higiénico, en: Toilet paper, de: Klopapier}, emoji: 🧻, tags: [things, delicate]}
  - {id: alarm-clock, label: {es: Despertador, en: Alarm clock, de: Wecker}, emoji: ⏰, tags: [things]}
  - {id: hammer, label: {es: Martillo, en: Hammer, de: Hammer}, emoji: 🔨, tags: [things]}
  - {id: crown, label: {es: Corona, en: Crown, de: Krone}, emoji: 👑, tags: [things]}
  - {id: ring, label: {es: Anillo, en: Ring, de: Ring}, emoji: 💍, tags: [things]}
  - {id: candle, label: {es: Vela, en: Candle, de: Kerze}, emoji: 🕯️, tags: [things]}
  - {id: broom, label: {es: Escoba, en: Broom, de: Besen}, emoji: 🧹, tags: [things]}
  - {id: bathtub, label: {es: Bañera, en: Bathtub, de: Badewanne}, emoji: 🛁, tags: [things]}
  - {id: bed, label: {es: Cama, en: Bed, de: Bett}, emoji: 🛏️, tags: [things]}
  - {id: phone, label: {es: Celular, en: Mobile phone, de: Handy}, emoji: 📱, tags: [things]}
  - {id: television, label: {es: Televisor, en: Television, de: Fernseher}, emoji: 📺, tags: [things]}
  - {id: books, label: {es: Libros, en: Books, de: Bücher}, emoji: 📚, tags: [things]}
  - {id: money, label: {es: Dinero, en: Money, de: Geld}, emoji: 💰, tags: [things]}
  - {id: sunglasses, label: {es: Lentes de sol, en: Sunglasses, de: Sonnenbrille}, emoji: 🕶️, tags: [things]}
  - {id: high-heel, label: {es: Zapato de tacón, en: High heel, de: Stöckelschuh}, emoji: 👠, tags: [things]}
  - {id: teddy-bear, label: {es: Oso de peluche, en: Teddy bear, de: Teddybär}, emoji: 🧸, tags: [things]}
  - {id: balloon, label: {es: Globo, en: Balloon, de: Luftballon}, emoji: 🎈, tags: [things]}
  - {id: soccer-ball, label: {es: Balón de fútbol, en: Football, de: Fußball}, emoji: ⚽, tags: [things]}
  - {id: scissors, label: {es: Tijeras, en: Scissors, de: Schere}, emoji: ✂️, tags: [things]}
  - {id: ladder, label: {es: Escalera, en: Ladder, de: Leiter}, emoji: 🪜, tags: [things]}
  - {id: toothbrush, label: {es: Cepillo de dientes, en: Toothbrush, de: Zahnbürste}, emoji: 🪥, tags: [things]}
  - {id: megaphone, label: {es: Megáfono, en: Megaphone, de: Megafon}, emoji: 📣, tags: [things]}
  - {id: crystal-ball, label: {es: Bola de cristal, en: Crystal ball, de: Kristallkugel}, emoji: 🔮, tags: [things]}
  - {id: fire-extinguisher, label: {es: Extintor, en: Fire extinguisher, de: Feuerlöscher}, emoji: 🧯, tags: [things]}
  - {id: accordion, label: {es: Acordeón, en: Accordion, de: Akkordeon}, emoji: 🪗, tags: [things]}
  - {id: underpants, label: {es: Calzoncillos, en: Underpants, de: Unterhose}, emoji: 🩲, tags: [things, delicate]}
  - {id: robot, label: {es: Robot, en: Robot, de: Roboter}, emoji: 🤖, tags: [things]}
  - {id: elephant, label: {es: Elefante, en: Elephant, de: Elefant}, emoji: 🐘, tags: [animals]}
  - {id: cat, label: {es: Gato, en: Cat, de: Katze}, emoji: 🐈, tags: [animals]}
  - {id: dog, label: {es: Perro, en: Dog, de: Hund}, emoji: 🐶, tags: [animals]}
  - {id: penguin, label: {es: Pingüino, en: Penguin, de: Pinguin}, emoji: 🐧, tags: [animals]}
  - {id: octopus, label: {es: Pulpo, en: Octopus, de: Krake}, emoji: 🐙, tags: [animals]}
  - {id: shark, label: {es: Tiburón, en: Shark, de: Hai}, emoji: 🦈, tags: [animals]}
  - {id: sloth, label: {es: Perezoso, en: Sloth, de: Faultier}, emoji: 🦥, tags: [animals]}
  - {id: cow, label: {es: Vaca, en: Cow, de: Kuh}, emoji: 🐄, tags: [animals]}
  - {id: pig, label: {es: Cerdo, en: Pig, de: Schwein}, emoji: 🐖, tags: [animals, delicate]}
  - {id: rooster, label: {es: Gallo, en: Cockerel, de: Hahn}, emoji: 🐓, tags: [animals]}
  - {id: snail, label: {es: Caracol, en: Snail, de: Schnecke}, emoji: 🐌, tags: [animals]}
  - {id: mosquito, label: {es: Mosquito, en: Mosquito, de: Mücke}, emoji: 🦟, tags: [animals]}
  - {id: parrot, label: {es: Loro, en: Parrot, de: Papagei}, emoji: 🦜, tags: [animals]}
  - {id: snake, label: {es: Serpiente, en: Snake, de: Schlange}, emoji: 🐍, tags: [animals]}
  - {id: flamingo, label: {es: Flamenco, en: Flamingo, de: Flamingo}, emoji: 🦩, tags: [animals]}
  - {id: owl, label: {es: Búho, en: Owl, de: Eule}, emoji: 🦉, tags: [animals]}
  - {id: monkey, label: {es: Mono, en: Monkey, de: Affe}, emoji: 🐒, tags: [animals]}
  - {id: peacock, label: {es: Pavo real, en: Peacock, de: Pfau}, emoji: 🦚, tags: [animals]}
  - {id: skunk, label: {es: Zorrillo, en: Skunk, de: Stinktier}, emoji: 🦨, tags: [animals, delicate]}
  - {id: dinosaur, label: {es: Dinosaurio, en: Dinosaur, de: Dinosaurier}, emoji: 🦖, tags: [animals]}
  - {id: spider, label: {es: Araña, en: Spider, de: Spinne}, emoji: 🕷️, tags: [animals]}
  - {id: goat, label: {es: Cabra, en: Goat, de: Ziege}, emoji: 🐐, tags: [animals]}
  - {id: pizza, label: {es: Pizza, en: Pizza, de: Pizza}, emoji: 🍕, tags: [food]}
  - {id: banana, label: {es: Banana, en: Banana, de: Banane}, emoji: 🍌, tags: [food]}
  - {id: chocolate, label: {es: Chocolate, en: Chocolate, de: Schokolade}, emoji: 🍫, tags: [food]}
  - {id: coffee, label: {es: Café, en: Coffee, de: Kaffee}, emoji: ☕, tags: [food]}
  - {id: cheese, label: {es: Queso, en: Cheese, de: Käse}, emoji: 🧀, tags: [food]}
  - {id: broccoli, label: {es: Brócoli, en: Broccoli, de: Brokkoli}, emoji: 🥦, tags: [food]}
  - {id: chili, label: {es: Chile picante, en: Chilli pepper, de: Chilischote}, emoji: 🌶️, tags: [food]}
  - {id: garlic, label: {es: Ajo, en: Garlic, de: Knoblauch}, emoji: 🧄, tags: [food]}
  - {id: ice-cream, label: {es: Helado, en: Ice cream, de: Eis}, emoji: 🍦, tags: [food]}
  - {id: cake, label: {es: Pastel, en: Cake, de: Torte}, emoji: 🎂, tags: [food]}
  - {id: popcorn, label: {es: Palomitas, en: Popcorn, de: Popcorn}, emoji: 🍿, tags: [food]}
  - {id: avocado, label: {es: Aguacate, en: Avocado, de: Avocado}, emoji: 🥑, tags: [food]}
  - {id: spaghetti, label: {es: Espaguetis, en: Spaghetti, de: Spaghetti}, emoji: 🍝, tags: [food]}
  - {id: egg, label: {es: Huevo, en: Egg, de: Ei}, emoji: 🥚, tags: [food]}
  - {id: taco, label: {es: Taco, en: Taco, de: Taco}, emoji: 🌮, tags: [food]}
  - {id: pineapple, label: {es: Piña, en: Pineapple, de: Ananas}, emoji: 🍍, tags: [food]}
  - {id: champagne, label: {es: Champán, en: Champagne, de: Champagner}, emoji: 🍾, tags: [food, adult]}
  - {id: baguette, label: {es: Baguette, en: Baguette, de: Baguette}, emoji: 🥖, tags: [food]}
  - {id: beach, label: {es: Playa, en: Beach, de: Strand}, emoji: 🏖️, tags: [places]}
  - {id: castle, label: {es: Castillo, en: Castle, de: Burg}, emoji: 🏰, tags: [places]}
  - {id: hospital, label: {es: Hospital, en: Hospital, de: Krankenhaus}, emoji: 🏥, tags: [places, delicate]}
  - {id: school, label: {es: Escuela, en: School, de: Schule}, emoji: 🏫, tags: [places]}
  - {id: circus, label: {es: Circo, en: Circus, de: Zirkus}, emoji: 🎪, tags: [places]}
  - {id: desert-island, label: {es: Isla desierta, en: Desert island, de: Einsame Insel}, emoji: 🏝️, tags: [places]}
  - {id: fountain, label: {es: Fuente, en: Fountain, de: Springbrunnen}, emoji: ⛲, tags: [places]}
  - {id: tent, label: {es: Carpa, en: Tent, de: Zelt}, emoji: ⛺, tags: [places]}
  - {id: roller-coaster, label: {es: Montaña rusa, en: Roller coaster, de: Achterbahn}, emoji: 🎢, tags: [places]}
  - {id: factory, label: {es: Fábrica, en: Factory, de: Fabrik}, emoji: 🏭, tags: [places]}
  - {id: church, label: {es: Iglesia, en: Church, de: Kirche}, emoji: ⛪, tags: [places, delicate]}
  - {id: statue-of-liberty, label: {es: Estatua de la Libertad, en: Statue of Liberty, de: Freiheitsstatue}, emoji: 🗽, tags: [places]}
  - {id: astronaut, label: {es: Astronauta, en: Astronaut, de: Astronaut}, emoji: 🧑‍🚀, tags: [jobs]}
  - {id: chef, label: {es: Cocinero, en: Chef, de: Koch}, emoji: 👨‍🍳, tags: [jobs]}
  - {id: detective, label: {es: Detective, en: Detective, de: Detektiv}, emoji: 🕵️, tags: [jobs]}
  - {id: clown, label: {es: Payaso, en: Clown, de: Clown}, emoji: 🤡, tags: [jobs]}
  - {id: judge, label: {es: Jueza, en: Judge, de: Richterin}, emoji: 👩‍⚖️, tags: [jobs]}
  - {id: teacher, label: {es: Maestra, en: Teacher, de: Lehrerin}, emoji: 👩‍🏫, tags: [jobs]}
  - {id: firefighter, label: {es: Bombero, en: Firefighter, de: Feuerwehrmann}, emoji: 👨‍🚒, tags: [jobs]}
  - {id: farmer, label: {es: Granjera, en: Farmer, de: Bäuerin}, emoji: 👩‍🌾, tags: [jobs]}
  - {id: scientist, label: {es: Científica, en: Scientist, de: Forscherin}, emoji: 👩‍🔬, tags: [jobs]}
  - {id: singer, label: {es: Cantante, en: Singer, de: Sänger}, emoji: 👨‍🎤, tags: [jobs]}
  - {id: wizard, label: {es: Mago, en: Wizard, de: Zauberer}, emoji: 🧙‍♂️, tags: [jobs]}
  - {id: ninja, label: {es: Ninja, en: Ninja, de: Ninja}, emoji: 🥷, tags: [jobs]}
  - {id: car, label: {es: Auto, en: Car, de: Auto}, emoji: 🚗, tags: [vehicles]}
  - {id: bicycle, label: {es: Bicicleta, en: Bicycle, de: Fahrrad}, emoji: 🚲, tags: [vehicles]}
  - {id: tractor, label: {es: Tractor, en: Tractor, de: Traktor}, emoji: 🚜, tags: [vehicles]}
  - {id: rocket, label: {es: Cohete, en: Rocket, de: Rakete}, emoji: 🚀, tags: [vehicles]}
  - {id: helicopter, label: {es: Helicóptero, en: Helicopter, de: Hubschrauber}, emoji: 🚁, tags: [vehicles]}
  - {id: sailboat, label: {es: Velero, en: Sailing boat, de: Segelboot}, emoji: ⛵, tags: [vehicles]}
  - {id: steam-train, label: {es: Tren de vapor, en: Steam train, de: Dampflok}, emoji: 🚂, tags: [vehicles]}
  - {id: roller-skate, label: {es: Patín, en: Roller skate, de: Rollschuh}, emoji: 🛼, tags: [vehicles]}
  - {id: motorcycle, label: {es: Moto, en: Motorcycle, de: Motorrad}, emoji: 🏍️, tags: [vehicles]}
  - {id: ufo, label: {es: Ovni, en: UFO, de: Ufo}, emoji: 🛸, tags: [vehicles]}
  - {id: shopping-cart, label: {es: Carrito de compras, en: Shopping trolley, de: Einkaufswagen}, emoji: 🛒, tags: [vehicles]}
  - {id: rose, label: {es: Rosa, en: Rose, de: Rose}, emoji: 🌹, tags: [nature]}
  - {id: cactus, label: {es: Cactus, en: Cactus, de: Kaktus}, emoji: 🌵, tags: [nature]}
  - {id: volcano, label: {es: Volcán, en: Volcano, de: Vulkan}, emoji: 🌋, tags: [nature]}
  - {id: rainbow, label: {es: Arcoíris, en: Rainbow, de: Regenbogen}, emoji: 🌈, tags: [nature]}
  - {id: moon, label: {es: Luna, en: Moon, de: Mond}, emoji: 🌙, tags: [nature]}
  - {id: tornado, label: {es: Tornado, en: Tornado, de: Tornado}, emoji: 🌪️, tags: [nature]}
  - {id: snowman, label: {es: Muñeco de nieve, en: Snowman, de: Schneemann}, emoji: ⛄, tags: [nature]}
  - {id: mushroom, label: {es: Hongo, en: Mushroom, de: Pilz}, emoji: 🍄, tags: [nature]}
  - {id: fire, label: {es: Fuego, en: Fire, de: Feuer}, emoji: 🔥, tags: [nature]}
  - {id: rock, label: {es: Roca, en: Rock, de: Felsbrocken}, emoji: 🪨, tags: [nature]}
  - {id: christmas-tree, label: {es: Árbol de Navidad, en: Christmas tree, de: Weihnachtsbaum}, emoji: 🎄, tags: [nature]}
themes:
  - id: women-like
    text:
      es: "A las mujeres les gusta..."
      en: "Women like..."
      de: "Frauen mögen ..."
    tags: [people, gender]
  - id: men-fear
    text:
      es: "Los hombres temen en secreto a..."
      en: "Men are secretly afraid of..."
      de: "Wovor haben Männer heimlich Angst?"
    tags: [people, gender]
  - id: teens-cringe
    text:
      es: "¿Qué le da más vergüenza ajena a un adolescente?"
      en: "What makes a teenager cringe?"
      de: "Was finden Teenager so richtig peinlich?"
    tags: [people]
  - id: midlife-crisis
    text:
      es: "La crisis de los cuarenta empieza con..."
      en: "A midlife crisis starts with..."
      de: "Die Midlife-Crisis beginnt mit ..."
    tags: [people]
  - id: billionaire-birthday
    text:
      es: "¿Qué le regalas a un multimillonario?"
      en: "What do you give a billionaire?"
      de: "Was schenkt man einem Milliardär?"
    tags: [people]
  - id: tough-guy-cries
    text:
      es: "Hasta el tipo más duro llora al ver..."
      en: "Even the toughest guy cries at the sight of..."
      de: "Bei diesem Anblick weint selbst der härteste Kerl."
    tags: [people, gender]
  - id: neighbors-envy
    text:
      es: "Los vecinos se van a morir de envidia."
      en: "The neighbours will be green with envy."
      de: "Die Nachbarn werden vor Neid platzen."
    tags: [people]
  - id: introvert-nightmare
    text:
      es: "La pesadilla de una persona tímida"
      en: "An introvert’s nightmare"
      de: "Der Albtraum aller Schüchternen"
    tags: [people]
  - id: finally-adult
    text:
      es: "Sabes que ya eres adulto cuando te emociona..."
      en: "You know you’re a grown-up when you get excited about..."
      de: "Du bist erwachsen, sobald du dich über so etwas freust."
    tags: [people]
  - id: suggested-game
    text:
      es: "¿Qué se parece más a quien propuso este juego?"
      en: "What is most like the person who suggested this game?"
      de: "Was ähnelt am ehesten der Person, die dieses Spiel vorgeschlagen hat?"
    tags: [people]
  - id: therapy
    text:
      es: "«Doctora, todo empezó con...»"
      en: "“Well, doctor, it all began with...”"
      de: "„Frau Doktor, angefangen hat alles mit ...“"
    tags: [people]
  - id: tattoo-regret
    text:
      es: "El tatuaje del que te arrepientes al día siguiente"
      en: "The tattoo you regret the next morning"
      de: "Das Tattoo, das man am nächsten Morgen bereut"
    tags: [people, adult]
  - id: first-date
    text:
      es: "Éxito asegurado en una primera cita"
      en: "A sure hit on a first date"
      de: "Damit punktet man beim ersten Date."
    tags: [love, adult]
  - id: divorce
    text:
      es: "En el divorcio solo se pelearon por..."
      en: "In the divorce, they only fought over..."
      de: "Bei der Scheidung stritten sie nur um ..."
    tags: [love, adult]
  - id: reminds-of-ex
    text:
      es: "¿Qué te recuerda más a tu ex?"
      en: "What reminds you of your ex?"
      de: "Was erinnert dich an deine letzte Beziehung?"
    tags: [love, adult]
  - id: apology
    text:
      es: "Cuando no basta con pedir perdón, preséntate con..."
      en: "When sorry isn’t enough, show up with..."
      de: "Wenn „Tut mir leid“ nicht reicht, hilft nur noch ..."
    tags: [love]
  - id: pet-name
    text:
      es: "El apodo más tierno para tu pareja"
      en: "The sweetest pet name for your partner"
      de: "Der süßeste Kosename für deinen Schatz"
    tags: [love, adult]
  - id: wedding-ruined
    text:
      es: "La boda iba perfecta hasta que apareció..."
      en: "The wedding was perfect, and then along came..."
      de: "Die Hochzeit war perfekt, doch dann kam ..."
    tags: [love]
  - id: dating-profile
    text:
      es: "Con esto en la foto de perfil, nadie te escribe."
      en: "Put this in your dating profile and nobody will message you."
      de: "Mit so einem Foto im Datingprofil schreibt dir niemand."
    tags: [love, adult]
  - id: love-is-like
    text:
      es: "El amor es como..."
      en: "Love is like..."
      de: "Die Liebe ist wie ..."
    tags: [love]
  - id: long-marriage
    text:
      es: "El secreto de cincuenta años de matrimonio"
      en: "The secret to fifty years of marriage"
      de: "Das Geheimnis von fünfzig Jahren Ehe"
    tags: [love]
  - id: can-explain
    text:
      es: "«Cariño, no te enojes, pero gasté los ahorros en...»"
      en: "“Darling, don’t be cross, but I spent our savings on...”"
      de: "„Schatz, nicht böse sein: Unser Erspartes ging drauf für ...“"
    tags: [love]
  - id: grandma-poker
    text:
      es: "Anoche la abuela ganó esto jugando al póquer."
      en: "Grandma won this at poker last night."
      de: "Das hat Oma gestern beim Pokern gewonnen."
    tags: [family, adult]
  - id: mother-in-law
    text:
      es: "¿Con qué logras que tu suegra se vaya antes?"
      en: "What gets your mother-in-law to leave early?"
      de: "Womit wird man die Schwiegermutter schneller los?"
    tags: [family, gender]
  - id: babysitter
    text:
      es: "La niñera canceló. ¿Quién o qué la reemplaza?"
      en: "The babysitter cancelled. Who or what steps in?"
      de: "Der Babysitter hat abgesagt. Wer oder was springt ein?"
    tags: [family]
  - id: dad-fixes
    text:
      es: "Papá jura que sabe cómo funciona."
      en: "Dad swears he knows how it works."
      de: "Papa schwört, dass er sich damit auskennt."
    tags: [family, gender]
  - id: inheritance
    text:
      es: "Tu hermana heredó la casa. A ti te tocó..."
      en: "Your sister inherited the house. You got..."
      de: "Deine Schwester erbt das Haus. Für dich bleibt ..."
    tags: [family]
  - id: family-dinner
    text:
      es: "En cada cena familiar, tu tío cuenta la misma historia sobre..."
      en: "At every family dinner, your uncle tells the same story about..."
      de: "Bei jedem Familienessen erzählt dein Onkel wieder von ..."
    tags: [family]
  - id: back-in-my-day
    text:
      es: "«En mis tiempos no necesitábamos...»"
      en: "“Back in my day, we did just fine without...”"
      de: "„Zu meiner Zeit ging es auch ohne ...“"
    tags: [family]
  - id: baby-first-word
    text:
      es: "La primera palabra de un futuro genio"
      en: "A future genius’s first word"
      de: "Das erste Wort eines künftigen Genies"
    tags: [family]
  - id: family-crest
    text:
      es: "¿Qué debería llevar el escudo de tu familia?"
      en: "What belongs on your family’s coat of arms?"
      de: "Was gehört auf dein Familienwappen?"
    tags: [family]
  - id: mom-warned
    text:
      es: "Según tu mamá, es más peligroso de lo que parece."
      en: "According to your mother, it’s more dangerous than it looks."
      de: "Laut deiner Mutter ist das gefährlicher, als es aussieht."
    tags: [family]
  - id: late-excuse
    text:
      es: "«Perdón por llegar tarde. La culpa es de...»"
      en: "“Sorry I’m late. Blame it on...”"
      de: "„Sorry für die Verspätung. Schuld war ...“"
    tags: [work]
  - id: replace-boss
    text:
      es: "¿Quién o qué haría mejor el trabajo de tu jefe?"
      en: "Who or what would do your boss’s job better?"
      de: "Wer oder was wäre die bessere Führungskraft?"
    tags: [work]
  - id: job-interview
    text:
      es: "Mejor no lo menciones en una entrevista de trabajo."
      en: "Better not bring this up in a job interview."
      de: "Das erwähnt man im Vorstellungsgespräch besser nicht."
    tags: [work]
  - id: monday
    text:
      es: "La mascota oficial de los lunes"
      en: "If Monday had a mascot, it would be..."
      de: "Das offizielle Maskottchen des Montags"
    tags: [work]
  - id: instead-of-raise
    text:
      es: "Este año no hay aumento, pero la empresa ofrece..."
      en: "No pay rise this year, but the company is offering..."
      de: "Statt einer Gehaltserhöhung gibt es dieses Jahr ..."
    tags: [work]
  - id: video-call
    text:
      es: "¿Qué es eso que se ve detrás de ti en la videollamada?"
      en: "What’s that behind you on the video call?"
      de: "Was ist das da hinter dir in der Videokonferenz?"
    tags: [work]
  - id: school-subject
    text:
      es: "Debería ser materia obligatoria en la escuela."
      en: "It should be a compulsory subject at school."
      de: "Das sollte Pflichtfach in der Schule werden."
    tags: [work]
  - id: ai-proof
    text:
      es: "La inteligencia artificial jamás podrá reemplazar..."
      en: "Artificial intelligence will never replace..."
      de: "Was wird künstliche Intelligenz nie ersetzen?"
    tags: [work]
  - id: needs-vacation
    text:
      es: "¿Quién o qué necesita vacaciones con urgencia?"
      en: "Who or what badly needs a holiday?"
      de: "Wer oder was ist dringend urlaubsreif?"
    tags: [work]
  - id: office-party
    text:
      es: "De la fiesta de la oficina solo recuerdo..."
      en: "All I remember from the office party is..."
      de: "Das Letzte, was ich von der Firmenfeier noch weiß, ist ..."
    tags: [work, adult]
  - id: lottery
    text:
      es: "Ganas la lotería. ¿Qué mandas hacer en oro macizo?"
      en: "You win the lottery. What do you have made in solid gold?"
      de: "Sechs Richtige! Was lässt du dir in massivem Gold anfertigen?"
    tags: [money, adult]
  - id: invest
    text:
      es: "Olvídate del oro: hay que invertir en..."
      en: "Forget gold. The smart money is on..."
      de: "Vergiss Gold! Profis investieren in ..."
    tags: [money]
  - id: new-tax
    text:
      es: "¿A qué habría que ponerle un impuesto?"
      en: "What deserves a tax of its own?"
      de: "Worauf sollte es eine Sondersteuer geben?"
    tags: [money]
  - id: one-star
    text:
      es: "«Una estrella. No se parece en nada a la foto»."
      en: "“One star. Nothing like the picture.”"
      de: "„Ein Stern. Sieht ganz anders aus als auf dem Foto.“"
    tags: [money]
  - id: night-shopping
    text:
      es: "Lo que pides por internet a las tres de la mañana"
      en: "What you order online at three in the morning"
      de: "Was man nachts um drei im Internet bestellt"
    tags: [money]
  - id: rent-by-hour
    text:
      es: "El negocio del siglo: alquilar por horas..."
      en: "The next big startup rents this out by the hour."
      de: "Die Geschäftsidee des Jahres: Was wird stundenweise vermietet?"
    tags: [money, adult]
  - id: barely-used
    text:
      es: "«Se vende, casi sin uso. No hagan preguntas»."
      en: "“For sale, barely used. Don’t ask.”"
      de: "„Kaum benutzt abzugeben. Bitte keine Fragen.“"
    tags: [money]
  - id: bank-logo
    text:
      es: "El logo de un banco que no inspira confianza"
      en: "The logo of a bank you shouldn’t trust"
      de: "Das Logo einer Bank, der man nicht trauen sollte"
    tags: [money]
  - id: heist
    text:
      es: "El robo del siglo: la banda se llevó..."
      en: "Heist of the century: gang makes off with..."
      de: "Der Coup des Jahrhunderts! Was hat die Bande erbeutet?"
    tags: [crime]
  - id: prison-break
    text:
      es: "La pieza clave de un plan de fuga"
      en: "The key to any good prison break"
      de: "Ohne das klappt keine Flucht aus dem Gefängnis."
    tags: [crime]
  - id: customs
    text:
      es: "«¿Algo que declarar?». «Bueno, solo...»"
      en: "“Anything to declare?” “Well, only...”"
      de: "„Haben Sie etwas zu verzollen?“ „Na ja, nur ...“"
    tags: [crime]
  - id: butler-innocent
    text:
      es: "El mayordomo es inocente. Todo apunta a..."
      en: "The butler didn’t do it. All the clues point to..."
      de: "Der Gärtner war es nicht. Alle Spuren führen zu ..."
    tags: [crime]
  - id: mafia-nickname
    text:
      es: "El apodo del mafioso más temido"
      en: "The most feared mobster’s nickname"
      de: "Der Spitzname des meistgefürchteten Mafiabosses"
    tags: [crime]
  - id: spy-disguise
    text:
      es: "El disfraz perfecto para un espía"
      en: "The perfect disguise for a spy"
      de: "Die perfekte Tarnung für einen Spion"
    tags: [crime]
  - id: bribe-referee
    text:
      es: "¿Con qué se soborna a un árbitro?"
      en: "What would you bribe a referee with?"
      de: "Womit besticht man einen Schiedsrichter?"
    tags: [crime]
  - id: burglar
    text:
      es: "El ladrón salió corriendo al ver..."
      en: "The burglar ran for his life when he saw..."
      de: "Was schlägt jeden Einbrecher in die Flucht?"
    tags: [crime]
  - id: lie-detector
    text:
      es: "¿Quién o qué no pasaría el detector de mentiras?"
      en: "Who or what would fail a lie detector test?"
      de: "Wer oder was würde am Lügendetektor scheitern?"
    tags: [crime]
  - id: knows-too-much
    text:
      es: "Sabe demasiado y tiene que desaparecer."
      en: "It knows too much and has to disappear."
      de: "Wer oder was weiß zu viel und muss verschwinden?"
    tags: [crime, adult]
  - id: president
    text:
      es: "¿Qué ganaría más votos en un cartel electoral?"
      en: "What would win more votes on a campaign poster?"
      de: "Was bringt auf einem Wahlplakat mehr Stimmen?"
    tags: [news]
  - id: live-longer
    text:
      es: "Un estudio revela el secreto para vivir cien años."
      en: "Study reveals the secret to living to 100"
      de: "Studie enthüllt: Damit wird man hundert Jahre alt."
    tags: [news]
  - id: banned
    text:
      es: "Última hora: desde mañana se prohíbe..."
      en: "Breaking news: as of tomorrow, a total ban on..."
      de: "Eilmeldung! Was ist ab morgen streng verboten?"
    tags: [news]
  - id: conspiracy
    text:
      es: "¡Despierten! Es todo un invento del gobierno."
      en: "Wake up, people! The government made it up."
      de: "Wacht auf! Das hat die Regierung nur erfunden."
    tags: [news]
  - id: peace-prize
    text:
      es: "¿Qué podría reconciliar a dos países enemigos?"
      en: "What could get two enemy nations to make up?"
      de: "Was könnte zwei verfeindete Länder versöhnen?"
    tags: [news]
  - id: royal-scandal
    text:
      es: "Escándalo en palacio: fotografían al rey con..."
      en: "Palace scandal: king photographed with..."
      de: "Skandal im Palast: König erwischt mit ..."
    tags: [news, adult]
  - id: olympic-sport
    text:
      es: "En el nuevo deporte olímpico, dos equipos se disputan..."
      en: "In the newest Olympic sport, two teams fight over..."
      de: "Neu bei Olympia: Zwei Teams kämpfen um ..."
    tags: [news]
  - id: on-strike
    text:
      es: "¿Quién o qué se hartó y se declaró en huelga?"
      en: "Who or what has had enough and is going on strike?"
      de: "Wer oder was hat die Nase voll und streikt?"
    tags: [news]
  - id: panic-buying
    text:
      es: "Pánico en todo el país por la escasez de..."
      en: "Nationwide panic over a shortage of..."
      de: "Panik im ganzen Land! Was ist knapp geworden?"
    tags: [news]
  - id: town-festival
    text:
      es: "Un pueblo perdido se hace famoso por su festival de..."
      en: "Tiny town finds fame with a festival devoted to..."
      de: "Ein Dorf wird weltberühmt. Was feiert es jedes Jahr?"
    tags: [news]
  - id: horror-film
    text:
      es: "La próxima película de terror se llama..."
      en: "The next horror blockbuster is called..."
      de: "Der nächste Horrorschocker heißt ..."
    tags: [culture, adult]
  - id: metal-band
    text:
      es: "Un gran nombre para una banda de heavy metal"
      en: "A great name for a heavy metal band"
      de: "Ein starker Name für eine Metalband"
    tags: [culture]
  - id: modern-art
    text:
      es: "Ponle un cartelito en un museo y ya es arte."
      en: "Put it in a gallery and people will call it art."
      de: "Ins Museum gestellt, gilt es sofort als große Kunst."
    tags: [culture]
  - id: perfume
    text:
      es: "Un anuncio de perfume que nadie entiende. ¿Qué sale en él?"
      en: "A perfume ad that nobody understands. What’s in it?"
      de: "Eine Parfümwerbung, die keiner versteht. Was ist zu sehen?"
    tags: [culture]
  - id: influencer
    text:
      es: "¿Quién o qué tendría más seguidores?"
      en: "Who or what would get more followers?"
      de: "Wer oder was hätte mehr Follower?"
    tags: [culture]
  - id: sad-song
    text:
      es: "La canción más triste del mundo habla de..."
      en: "The saddest song ever written is about..."
      de: "Das traurigste Lied der Welt handelt von ..."
    tags: [culture]
  - id: autobiography
    text:
      es: "En la portada de tu autobiografía aparece..."
      en: "What goes on the cover of your autobiography?"
      de: "Was kommt aufs Cover deiner Autobiografie?"
    tags: [culture]
  - id: fashion-week
    text:
      es: "La moda del próximo verano se inspira en..."
      en: "The inspiration for next summer’s fashion"
      de: "Das Vorbild für die nächste Sommermode"
    tags: [culture]
  - id: documentary
    text:
      es: "Verías un documental de nueve horas sobre..."
      en: "You would watch a nine-hour documentary about..."
      de: "Worüber würdest du eine neunstündige Doku schauen?"
    tags: [culture]
  - id: new-dance
    text:
      es: "El baile del verano consiste en imitar..."
      en: "This summer’s dance craze is an imitation of..."
      de: "Was wird beim Tanz des Sommers nachgemacht?"
    tags: [culture]
  - id: diva-demand
    text:
      es: "La diva no sale a cantar sin..."
      en: "The diva refuses to go on stage without..."
      de: "Die Diva geht nicht auf die Bühne ohne ..."
    tags: [culture]
  - id: new-insult
    text:
      es: "Suena a insulto si lo gritas en el tráfico."
      en: "It sounds like an insult if you yell it in traffic."
      de: "Im Stau gebrüllt, klingt es wie eine Beleidigung."
    tags: [culture, adult]
  - id: zombies
    text:
      es: "Llegan los zombis. Tu única esperanza es..."
      en: "The zombies are here. Your only hope is..."
      de: "Die Zombies kommen. Deine letzte Hoffnung ist ..."
    tags: [fantasy, adult]
  - id: aliens-spare
    text:
      es: "Los extraterrestres perdonan a la Tierra gracias a..."
      en: "The aliens decide to spare Earth because of..."
      de: "Weswegen verschonen die Außerirdischen die Erde?"
    tags: [fantasy]
  - id: superhero-weakness
    text:
      es: "El punto débil de un superhéroe de segunda"
      en: "A second-rate superhero’s one weakness"
      de: "Die Schwachstelle eines zweitklassigen Superhelden"
    tags: [fantasy]
  - id: villain-plan
    text:
      es: "El villano dominará el mundo con..."
      en: "The villain will take over the world with..."
      de: "Der Bösewicht erobert die Welt mit ..."
    tags: [fantasy]
  - id: next-life
    text:
      es: "En mi próxima vida quiero ser..."
      en: "In my next life, I want to be..."
      de: "Im nächsten Leben werde ich ..."
    tags: [fantasy]
  - id: hell-waiting-room
    text:
      es: "¿Qué hay en la sala de espera del infierno?"
      en: "What’s in hell’s waiting room?"
      de: "Was erwartet dich im Vorzimmer der Hölle?"
    tags: [fantasy]
  - id: genie-misheard
    text:
      es: "El genio entendió mal tu deseo, pero te quedas feliz con..."
      en: "The genie misheard your wish. What would you keep anyway?"
      de: "Der Flaschengeist hat sich verhört. Was behältst du trotzdem?"
    tags: [fantasy]
  - id: dragon-hoard
    text:
      es: "El dragón se cansó del oro. Ahora colecciona..."
      en: "The dragon is bored with gold. Now it collects..."
      de: "Der Drache hat das Gold satt. Was sammelt er jetzt?"
    tags: [fantasy]
  - id: new-zodiac
    text:
      es: "El decimotercer signo del zodíaco"
      en: "The thirteenth sign of the zodiac"
      de: "Das dreizehnte Sternzeichen"
    tags: [fantasy]
  - id: ghost-misses
    text:
      es: "¿Qué extraña más un fantasma?"
      en: "What does a ghost miss most?"
      de: "Was vermisst ein Gespenst am meisten?"
    tags: [fantasy]
  - id: santa-summer
    text:
      es: "¿A qué dedica Papá Noel el resto del año?"
      en: "What keeps Santa busy for the rest of the year?"
      de: "Womit vertreibt sich der Weihnachtsmann den Sommer?"
    tags: [fantasy]
  - id: if-it-talked
    text:
      es: "Si pudiera contarlo todo, tendría los mejores chismes."
      en: "If it told all, it would have the best gossip."
      de: "Wer oder was hätte den besten Klatsch auf Lager?"
    tags: [fantasy]
  - id: burned-as-witch
    text:
      es: "En la Edad Media te acusarían de brujería por..."
      en: "In the Middle Ages, this would get you tried as a witch."
      de: "Dafür hätte man dich im Mittelalter der Hexerei angeklagt."
    tags: [history]
  - id: rome-fell
    text:
      es: "La verdadera causa de la caída de Roma"
      en: "The real reason Rome fell"
      de: "Der wahre Grund für den Untergang Roms"
    tags: [history]
  - id: archaeologists
    text:
      es: "En el año 5000 creerán que adorábamos a..."
      en: "In the year 5000, they’ll think we worshipped..."
      de: "Im Jahr 5000 wird man glauben, das sei unser Gott gewesen."
    tags: [history]
  - id: mona-lisa
    text:
      es: "¿Qué hace sonreír a la Mona Lisa?"
      en: "What is the Mona Lisa smiling at?"
      de: "Worüber lächelt die Mona Lisa?"
    tags: [history]
  - id: noah-regret
    text:
      es: "Noé se arrepintió de haber subido esto al arca."
      en: "Noah was sorry he let this on the ark."
      de: "Das hätte Noah lieber nicht mit auf die Arche genommen."
    tags: [history]
  - id: trojan-horse
    text:
      es: "Si fallaba el caballo de Troya, el plan B era..."
      en: "If the Trojan horse had failed, plan B was..."
      de: "Plan B, falls das Trojanische Pferd versagt"
    tags: [history]
  - id: caveman
    text:
      es: "¿A cambio de qué daría su cueva un cavernícola?"
      en: "What would a caveman trade his cave for?"
      de: "Wogegen würde ein Steinzeitmensch seine Höhle tauschen?"
    tags: [history]
  - id: titanic
    text:
      es: "Habría salvado al Titanic."
      en: "It would have saved the Titanic."
      de: "Das hätte die Titanic gerettet."
    tags: [history]
  - id: stuck-in-elevator
    text:
      es: "Seis horas en un ascensor. ¿La mejor compañía?"
      en: "Six hours stuck in a lift. The best company?"
      de: "Sechs Stunden im Aufzug gefangen – am liebsten mit ..."
    tags: [everyday]
  - id: bad-roommate
    text:
      es: "El peor compañero de cuarto"
      en: "The flatmate from hell"
      de: "Der schlimmste Mitbewohner aller Zeiten"
    tags: [everyday]
  - id: upstairs-noise
    text:
      es: "Lo último que quieres en casa del vecino de arriba"
      en: "The last thing you want your upstairs neighbour to have"
      de: "Was sollen sich die Nachbarn von oben bloß nie anschaffen?"
    tags: [everyday]
  - id: emergency-room
    text:
      es: "El motivo más vergonzoso para terminar en el hospital"
      en: "The most embarrassing reason to end up in A&E"
      de: "Der peinlichste Grund, in der Notaufnahme zu landen"
    tags: [everyday]
  - id: hiccups
    text:
      es: "Remedio infalible contra el hipo"
      en: "A sure-fire cure for hiccups"
      de: "Hilft garantiert gegen Schluckauf"
    tags: [everyday]
  - id: new-workout
    text:
      es: "El nuevo gimnasio no tiene pesas. Se entrena con..."
      en: "The new gym has no weights. You work out with..."
      de: "Im neuen Fitnessstudio gibt es statt Hanteln ..."
    tags: [everyday]
  - id: hotel-surprise
    text:
      es: "El hotel decía «todo incluido», pero no esperabas..."
      en: "The hotel said “all-inclusive”, but you didn’t expect..."
      de: "„All-inclusive“ hieß es. Aber damit hast du nicht gerechnet."
    tags: [everyday]
  - id: assembly-required
    text:
      es: "Lo peor que te puede llegar desarmado y sin instrucciones"
      en: "The worst thing to get in pieces, with no instructions"
      de: "Das will niemand als Bausatz ohne Anleitung bekommen."
    tags: [everyday]
  - id: just-woke-up
    text:
      es: "Al despertar me parezco a..."
      en: "First thing in the morning, I look like..."
      de: "Direkt nach dem Aufstehen sehe ich aus wie ..."
    tags: [everyday]
  - id: search-history
    text:
      es: "Tu historial revela 300 búsquedas sobre esto. Qué sospechoso."
      en: "Your history shows 300 searches for this. Very suspicious."
      de: "300 Suchanfragen dazu in deinem Verlauf. Sehr verdächtig."
    tags: [everyday]
  - id: overrated
    text:
      es: "Seamos sinceros: no es para tanto."
      en: "Let’s be honest: it’s overrated."
      de: "Mal ehrlich: völlig überbewertet."
    tags: [life]
  - id: happiness
    text:
      es: "Para ser feliz basta una tarde libre con..."
      en: "Happiness is a free afternoon and..."
      de: "Glück ist ein freier Nachmittag und ..."
    tags: [life]
  - id: last-words
    text:
      es: "Mis últimas palabras: «Cuiden bien de...»"
      en: "My last words: “Take good care of...”"
      de: "Meine letzten Worte: „Kümmert euch gut um ...“"
    tags: [life]
  - id: bad-omen
    text:
      es: "Si sueñas con esto, mejor no salgas de casa."
      en: "If you dream of this, don’t leave the house."
      de: "Wer davon träumt, bleibt besser zu Hause."
    tags: [life]
  - id: self-help
    text:
      es: "«Sigue su ejemplo», dice el libro de autoayuda."
      en: "“Be more like this,” says the self-help book."
      de: "„Nimm dir daran ein Beispiel“, steht im Ratgeber."
    tags: [life]
  - id: home-from-space
    text:
      es: "Vuelves tras un año en el espacio. ¿Qué abrazas primero?"
      en: "Home after a year in space. What do you hug first?"
      de: "Zurück nach einem Jahr im All. Was umarmst du zuerst?"
    tags: [life]
  - id: deserves-monument
    text:
      es: "Hace tanto por nosotros y aún no tiene un monumento."
      en: "It does so much for us, and still it has no monument."
      de: "Tut so viel für uns und hat noch immer kein Denkmal."
    tags: [life]
  - id: biggest-ego
    text:
      es: "¿Quién o qué tiene el ego más grande?"
      en: "Who or what has the bigger ego?"
      de: "Wer oder was hat das größere Ego?"
    tags: [life]
