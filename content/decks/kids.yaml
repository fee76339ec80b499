# A silly, easy-to-read deck for ages six and up.
# Its labels and themes are model-written in all three languages.
format: 1
name: {es: Niños, en: Kids, de: Kinder}
author: berlin-kit
license: MIT
version: "2"
tiles:
  - {id: elephant, label: {es: Elefante, en: Elephant, de: Elefant}, emoji: 🐘, tags: [animals]}
  - {id: cat, label: {es: Gato, en: Cat, de: Katze}, emoji: 🐈, tags: [animals]}
  - {id: dog, label: {es: Perro, en: Dog, de: Hund}, emoji: 🐶, tags: [animals]}
  - {id: penguin, label: {es: Pingüino, en: Penguin, de: Pinguin}, emoji: 🐧, tags: [animals]}
  - {id: octopus, label: {es: Pulpo, en: Octopus, de: Krake}, emoji: 🐙, tags: [animals]}
  - {id: pig, label: {es: Cerdo, en: Pig, de: Schwein}, emoji: 🐖, tags: [animals, delicate]}
  - {id: monkey, label: {es: Mono, en: Monkey, de: Affe}, emoji: 🐒, tags: [animals]}
  - {id: dinosaur, label: {es: Dinosaurio, en: Dinosaur, de: Dinosaurier}, emoji: 🦖, tags: [animals]}
  - {id: snail, label: {es: Caracol, en: Snail, de: Schnecke}, emoji: 🐌, tags: [animals]}
  - {id: lion, label: {es: León, en: Lion, de: Löwe}, emoji: 🦁, tags: [animals]}
  - {id: frog, label: {es: Rana, en: Frog, de: Frosch}, emoji: 🐸, tags: [animals]}
  - {id: giraffe, label: {es: Jirafa, en: Giraffe, de: Giraffe}, emoji: 🦒, tags: [animals]}
  - {id: duck, label: {es: Pato, en: Duck, de: Ente}, emoji: 🦆, tags: [animals]}
  - {id: bee, label: {es: Abeja, en: Bee, de: Biene}, emoji: 🐝, tags: [animals]}
  - {id: whale, label: {es: Ballena, en: Whale, de: Wal}, emoji: 🐳, tags: [animals]}
  - {id: hedgehog, label: {es: Erizo, en: Hedgehog, de: Igel}, emoji: 🦔, tags: [animals]}
  - {id: crocodile, label: {es: Cocodrilo, en: Crocodile, de: Krokodil}, emoji: 🐊, tags: [animals]}
  - {id: butterfly, label: {es: Mariposa, en: Butterfly, de: Schmetterling}, emoji: 🦋, tags: [animals]}
  - {id: unicorn, label: {es: Unicornio, en: Unicorn, de: Einhorn}, emoji: 🦄, tags: [fantasy]}
  - {id: dragon, label: {es: Dragón, en: Dragon, de: Drache}, emoji: 🐉, tags: [fantasy]}
  - {id: ghost, label: {es: Fantasma, en: Ghost, de: Gespenst}, emoji: 👻, tags: [fantasy]}
  - {id: mermaid, label: {es: Sirena, en: Mermaid, de: Meerjungfrau}, emoji: 🧜‍♀️, tags: [fantasy]}
  - {id: wizard, label: {es: Mago, en: Wizard, de: Zauberer}, emoji: 🧙‍♂️, tags: [fantasy]}
  - {id: pizza, label: {es: Pizza, en: Pizza, de: Pizza}, emoji: 🍕, tags: [food]}
  - {id: banana, label: {es: Banana, en: Banana, de: Banane}, emoji: 🍌, tags: [food]}
  - {id: ice-cream, label: {es: Helado, en: Ice cream, de: Eis}, emoji: 🍦, tags: [food]}
  - {id: broccoli, label: {es: Brócoli, en: Broccoli, de: Brokkoli}, emoji: 🥦, tags: [food]}
  - {id: spaghetti, label: {es: Espaguetis, en: Spaghetti, de: Spaghetti}, emoji: 🍝, tags: [food]}
  - {id: cheese, label: {es: Queso, en: Cheese, de: Käse}, emoji: 🧀, tags: [food]}
  - {id: cookie, label: {es: Galleta, en: Biscuit, de: Keks}, emoji: 🍪, tags: [food]}
  - {id: watermelon, label: {es: Sandía, en: Watermelon, de: Wassermelone}, emoji: 🍉, tags: [food]}
  - {id: carrot, label: {es: Zanahoria, en: Carrot, de: Karotte}, emoji: 🥕, tags: [food]}
  - {id: lemon, label: {es: Limón, en: Lemon, de: Zitrone}, emoji: 🍋, tags: [food]}
  - {id: sock, label: {es: Calcetín, en: Sock, de: Socke}, emoji: 🧦, tags: [things]}
  - {id: underpants, label: {es: Calzoncillos, en: Underpants, de: Unterhose}, emoji: 🩲, tags: [things, delicate]}
  - {id: teddy-bear, label: {es: Oso de peluche, en: Teddy bear, de: Teddybär}, emoji: 🧸, tags: [things]}
  - {id: balloon, label: {es: Globo, en: Balloon, de: Luftballon}, emoji: 🎈, tags: [things]}
  - {id: robot, label: {es: Robot, en: Robot, de: Roboter}, emoji: 🤖, tags: [things]}
  - {id: crown, label: {es: Corona, en: Crown, de: Krone}, emoji: 👑, tags: [things]}
  - {id: bathtub, label: {es: Bañera, en: Bathtub, de: Badewanne}, emoji: 🛁, tags: [things]}
  - {id: bed, label: {es: Cama, en: Bed, de: Bett}, emoji: 🛏️, tags: [things]}
  - {id: soccer-ball, label: {es: Balón de fútbol, en: Football, de: Fußball}, emoji: ⚽, tags: [things]}
  - {id: drum, label: {es: Tambor, en: Drum, de: Trommel}, emoji: 🥁, tags: [things]}
  - {id: toilet, label: {es: Inodoro, en: Toilet, de: Klo}, emoji: 🚽, tags: [things, delicate]}
  - {id: poop, label: {es: Caca, en: Poo, de: Häufchen}, emoji: 💩, tags: [things, delicate]}
  - {id: trumpet, label: {es: Trompeta, en: Trumpet, de: Trompete}, emoji: 🎺, tags: [things]}
  - {id: rocket, label: {es: Cohete, en: Rocket, de: Rakete}, emoji: 🚀, tags: [vehicles]}
  - {id: tractor, label: {es: Tractor, en: Tractor, de: Traktor}, emoji: 🚜, tags: [vehicles]}
  - {id: fire-truck, label: {es: Camión de bomberos, en: Fire engine, de: Feuerwehrauto}, emoji: 🚒, tags: [vehicles]}
  - {id: airplane, label: {es: Avión, en: Aeroplane, de: Flugzeug}, emoji: ✈️, tags: [vehicles]}
  - {id: castle, label: {es: Castillo, en: Castle, de: Burg}, emoji: 🏰, tags: [places]}
  - {id: school, label: {es: Escuela, en: School, de: Schule}, emoji: 🏫, tags: [places]}
  - {id: slide, label: {es: Tobogán, en: Slide, de: Rutsche}, emoji: 🛝, tags: [places]}
  - {id: clown, label: {es: Payaso, en: Clown, de: Clown}, emoji: 🤡, tags: [people]}
  - {id: baby, label: {es: Bebé, en: Baby, de: Baby}, emoji: 👶, tags: [people]}
  - {id: grandma, label: {es: Abuela, en: Grandma, de: Oma}, emoji: 👵, tags: [people]}
  - {id: rainbow, label: {es: Arcoíris, en: Rainbow, de: Regenbogen}, emoji: 🌈, tags: [nature]}
  - {id: snowman, label: {es: Muñeco de nieve, en: Snowman, de: Schneemann}, emoji: ⛄, tags: [nature]}
  - {id: cactus, label: {es: Cactus, en: Cactus, de: Kaktus}, emoji: 🌵, tags: [nature]}
  - {id: sun, label: {es: Sol, en: Sun, de: Sonne}, emoji: 🌞, tags: [nature]}
themes:
  - id: under-bed
    text:
      es: "¿Qué se esconde debajo de tu cama?"
      en: "What is hiding under your bed?"
      de: "Was versteckt sich unter deinem Bett?"
    tags: [home]
  - id: new-pet
    text:
      es: "¡Mira, mamá! ¡Mi nueva mascota!"
      en: "Look, Mum! My new pet!"
      de: "Guck mal, Mama! Mein neues Haustier!"
    tags: [home]
  - id: dad-runs
    text:
      es: "Papá sale corriendo cuando ve..."
      en: "Dad runs away when he sees..."
      de: "Wovor rennt Papa schreiend weg?"
    tags: [home]
  - id: messy-room
    text:
      es: "Por fin ordenas tu cuarto. ¡Mira lo que apareció!"
      en: "You finally tidy your room. Look what turned up!"
      de: "Du räumst endlich dein Zimmer auf. Was findest du?"
    tags: [home]
  - id: in-the-fridge
    text:
      es: "¿Qué sería más raro encontrar en el refrigerador?"
      en: "What is the silliest thing to find in the fridge?"
      de: "Huch! Was macht das denn im Kühlschrank?"
    tags: [home]
  - id: bad-cuddle
    text:
      es: "¿Qué es mejor no abrazar?"
      en: "What should you never hug?"
      de: "Womit kuschelt man lieber nicht?"
    tags: [home]
  - id: wake-up
    text:
      es: "¿Qué te saca más rápido de la cama?"
      en: "What gets you out of bed faster?"
      de: "Was holt dich schneller aus dem Bett?"
    tags: [home]
  - id: grandpa-juggles
    text:
      es: "El abuelo se une al circo y hace malabares con..."
      en: "Grandpa joins the circus. What does he juggle?"
      de: "Opa geht zum Zirkus. Womit jongliert er?"
    tags: [home]
  - id: mom-present
    text:
      es: "¿Qué regalo hace reír a mamá?"
      en: "What present would make Mum laugh?"
      de: "Über welches Geschenk muss Mama lachen?"
    tags: [home]
  - id: new-teacher
    text:
      es: "¡Hoy tú das la clase! ¿De qué vas a hablar?"
      en: "You’re the teacher today! What is your lesson about?"
      de: "Heute unterrichtest du! Worum geht es in deiner Stunde?"
    tags: [school]
  - id: homework-helper
    text:
      es: "¿Qué te distrae más de la tarea?"
      en: "What makes you forget all about your homework?"
      de: "Was lenkt dich am meisten von den Hausaufgaben ab?"
    tags: [school]
  - id: ride-to-school
    text:
      es: "Mañana llego a la escuela encima de..."
      en: "Tomorrow I will ride to school on..."
      de: "Worauf reitest du morgen zur Schule?"
    tags: [school]
  - id: class-photo
    text:
      es: "¿Qué se coló en la foto de la clase?"
      en: "What sneaked into the class photo?"
      de: "Was hat sich aufs Klassenfoto geschlichen?"
    tags: [school]
  - id: grow-up
    text:
      es: "De grande quiero ser..."
      en: "When I grow up, I want to be..."
      de: "Wenn ich groß bin, werde ich ..."
    tags: [school]
  - id: birthday-party
    text:
      es: "¡En mi cumpleaños no puede faltar!"
      en: "It’s not my birthday party without..."
      de: "Das darf an meinem Geburtstag nicht fehlen!"
    tags: [play]
  - id: hide-and-seek
    text:
      es: "Juegas a las escondidas. ¿Detrás de qué te escondes?"
      en: "It’s hide-and-seek! What do you hide behind?"
      de: "Du spielst Verstecken. Wohinter findet dich niemand?"
    tags: [play]
  - id: goalkeeper
    text:
      es: "Falta el portero. ¿Qué pones para que no entre ni un gol?"
      en: "No goalie today! What do you put in front of the net?"
      de: "Der Torwart fehlt! Was stellst du ins Tor?"
    tags: [play]
  - id: best-costume
    text:
      es: "El disfraz más divertido"
      en: "The funniest costume"
      de: "Das lustigste Kostüm"
    tags: [play]
  - id: trampoline
    text:
      es: "¿Qué quieres ver saltar en una cama elástica?"
      en: "What would you love to see on a trampoline?"
      de: "Was soll mal aufs Trampolin?"
    tags: [play]
  - id: tree-house
    text:
      es: "¿Qué subes a tu casa del árbol?"
      en: "What do you take up to your tree house?"
      de: "Was nimmst du mit ins Baumhaus?"
    tags: [play]
  - id: keep-secret
    text:
      es: "¿A quién le cuentas un secreto?"
      en: "Who would you tell a secret to?"
      de: "Wem verrätst du ein Geheimnis?"
    tags: [play]
  - id: rainy-day
    text:
      es: "Llueve y te aburres. ¿Qué te salva?"
      en: "You’re bored on a rainy day. What cheers you up?"
      de: "Es regnet, und dir ist langweilig. Was hilft?"
    tags: [play]
  - id: monster-breakfast
    text:
      es: "Los monstruos desayunan..."
      en: "Monsters eat this for breakfast."
      de: "Das essen Monster zum Frühstück."
    tags: [magic]
  - id: pirate-treasure
    text:
      es: "El pirata abre el cofre y encuentra..."
      en: "The pirate opens the chest and finds..."
      de: "Der Pirat öffnet die Truhe und findet ..."
    tags: [magic]
  - id: witch-spell
    text:
      es: "¡Uy! La bruja convirtió al rey en..."
      en: "Oops! The witch turned the king into..."
      de: "Hoppla! Die Hexe verwandelt den König in ..."
    tags: [magic]
  - id: show-martian
    text:
      es: "¿Qué se lleva un marciano de recuerdo?"
      en: "What does an alien take home from Earth?"
      de: "Was nimmt ein Außerirdischer als Andenken mit?"
    tags: [magic]
  - id: hero-helper
    text:
      es: "El mejor ayudante para un superhéroe"
      en: "The best helper for a superhero"
      de: "Der beste Helfer für einen Superhelden"
    tags: [magic]
  - id: giant-egg
    text:
      es: "Un huevo gigante hace crac. Sale..."
      en: "A giant egg goes crack. Out comes..."
      de: "Ein Riesenei macht knack. Heraus kommt ..."
    tags: [magic]
  - id: princess-rescue
    text:
      es: "La princesa se aburre. ¿Qué pide de regalo?"
      en: "The princess is bored. What does she wish for?"
      de: "Der Prinzessin ist langweilig. Was wünscht sie sich?"
    tags: [magic]
  - id: tooth-fairy
    text:
      es: "El ratón de los dientes se equivocó y te dejó..."
      en: "The tooth fairy got mixed up and left you..."
      de: "Die Zahnfee hat sich vertan. Was bringt sie dir?"
    tags: [magic]
  - id: ticklish
    text:
      es: "¿Qué hace más cosquillas en los pies?"
      en: "What would tickle your feet the most?"
      de: "Was kitzelt am meisten an den Füßen?"
    tags: [silly]
  - id: funny-hat
    text:
      es: "¿Qué queda mejor como sombrero?"
      en: "What makes a better hat?"
      de: "Was eignet sich besser als Hut?"
    tags: [silly]
  - id: falling-from-sky
    text:
      es: "¡Ojalá cayera esto del cielo!"
      en: "I wish this would fall from the sky!"
      de: "Das soll mal vom Himmel regnen!"
    tags: [silly]
  - id: toothpaste
    text:
      es: "El peor sabor para una pasta de dientes"
      en: "The worst flavour for toothpaste"
      de: "Die ekligste Zahnpasta schmeckt nach ..."
    tags: [silly]
  - id: ballet
    text:
      es: "¿Quién o qué se ve más gracioso con tutú?"
      en: "Who or what looks funnier in a tutu?"
      de: "Wer oder was sieht im Ballettröckchen lustiger aus?"
    tags: [silly]
  - id: snoring
    text:
      es: "Papá ronca y sonríe. ¿Con qué está soñando?"
      en: "Dad is snoring and smiling. What is he dreaming about?"
      de: "Papa schnarcht und grinst. Wovon träumt er?"
    tags: [silly]
  - id: giant-sneeze
    text:
      es: "¡Achís! ¿Qué salió de la nariz del gigante?"
      en: "Atishoo! What flew out of the giant’s nose?"
      de: "Hatschi! Was fliegt dem Riesen aus der Nase?"
    tags: [silly]
  - id: needs-bath
    text:
      es: "¿Qué necesita agua y jabón ahora mismo?"
      en: "What needs a good scrub with soap and water?"
      de: "Was muss dringend mal geschrubbt werden?"
    tags: [silly]
  - id: tells-jokes
    text:
      es: "El mejor chiste del mundo trata de..."
      en: "The best joke in the world is about..."
      de: "Worum geht es im besten Witz der Welt?"
    tags: [silly]
  - id: who-farted
    text:
      es: "¡Puf! Aquí huele a pedo. ¿A qué le echas la culpa?"
      en: "Pooh! Someone farted. Who or what gets the blame?"
      de: "Puh, hier riecht es nach Pups! Wer oder was ist schuld?"
    tags: [silly]
