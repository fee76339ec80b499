# A deck about Berlin: its food, places, transport, animals, habits and clichés.
# Its labels and themes are model-written in all three languages.
# For a school, leave out what is tagged adult: --without adult
format: 1
name: {es: Berlín, en: Berlin, de: Berlin}
author: berlin-kit
license: MIT
version: "2"
tiles:
  - {id: doner, label: {es: Döner, en: Döner kebab, de: Döner}, emoji: 🥙, tags: [food]}
  - {id: currywurst, label: {es: Currywurst, en: Currywurst, de: Currywurst}, emoji: currywurst, tags: [food]}
  - {id: fries, label: {es: Papas fritas, en: Chips, de: Pommes}, emoji: 🍟, tags: [food]}
  - {id: sausage-in-bun, label: {es: Pan con salchicha, en: Sausage in a bun, de: Wurst im Brötchen}, emoji: 🌭, tags: [food]}
  - {id: pretzel, label: {es: Pretzel, en: Pretzel, de: Brezel}, emoji: 🥨, tags: [food]}
  - {id: beer, label: {es: Cerveza, en: Beer, de: Bier}, emoji: 🍺, tags: [food, adult]}
  - {id: falafel, label: {es: Falafel, en: Falafel, de: Falafel}, emoji: 🧆, tags: [food]}
  - {id: pork-knuckle, label: {es: Codillo de cerdo, en: Pork knuckle, de: Eisbein}, emoji: 🍖, tags: [food]}
  - {id: spreewald-gherkin, label: {es: Pepinillo, en: Spreewald gherkin, de: Spreewaldgurke}, emoji: 🥒, tags: [food]}
  - {id: coffee, label: {es: Café, en: Coffee, de: Kaffee}, emoji: ☕, tags: [food]}
  - {id: potato, label: {es: Papa, en: Potato, de: Kartoffel}, emoji: 🥔, tags: [food]}
  - {id: noodle-soup, label: {es: Sopa de fideos, en: Noodle soup, de: Nudelsuppe}, emoji: 🍜, tags: [food]}
  - {id: slice-of-cake, label: {es: Trozo de pastel, en: Slice of cake, de: Stück Kuchen}, emoji: 🍰, tags: [food]}
  - {id: bear, label: {es: Oso de Berlín, en: Berlin bear, de: Berliner Bär}, emoji: 🐻, tags: [animals]}
  - {id: sparrow, label: {es: Gorrión, en: Sparrow, de: Spatz}, emoji: 🐦, tags: [animals]}
  - {id: fox, label: {es: Zorro urbano, en: City fox, de: Stadtfuchs}, emoji: 🦊, tags: [animals]}
  - {id: wild-boar, label: {es: Jabalí, en: Wild boar, de: Wildschwein}, emoji: 🐗, tags: [animals]}
  - {id: rat, label: {es: Rata, en: Rat, de: Ratte}, emoji: 🐀, tags: [animals, delicate]}
  - {id: raccoon, label: {es: Mapache, en: Raccoon, de: Waschbär}, emoji: 🦝, tags: [animals]}
  - {id: panda, label: {es: Oso panda, en: Zoo panda, de: Zoo-Panda}, emoji: 🐼, tags: [animals]}
  - {id: swan, label: {es: Cisne, en: Swan, de: Schwan}, emoji: 🦢, tags: [animals]}
  - {id: dog, label: {es: Perro, en: Dog, de: Hund}, emoji: 🐶, tags: [animals]}
  - {id: pigeon, label: {es: Paloma, en: Pigeon, de: Taube}, emoji: 🕊️, tags: [animals]}
  - {id: museum-dinosaur, label: {es: Dino del museo, en: Museum dinosaur, de: Museumsdino}, emoji: 🦕, tags: [animals]}
  - {id: u-bahn, label: {es: Metro, en: U-Bahn, de: U-Bahn}, emoji: berlin-u-bahn, tags: [vehicles]}
  - {id: trabi, label: {es: Trabi, en: Trabi, de: Trabi}, emoji: trabi, tags: [vehicles]}
  - {id: raisin-bomber, label: {es: Avión de los dulces, en: Candy bomber, de: Rosinenbomber}, emoji: raisin-bomber, tags: [vehicles]}
  - {id: tram, label: {es: Tranvía, en: Tram, de: Straßenbahn}, emoji: 🚊, tags: [vehicles]}
  - {id: replacement-bus, label: {es: Bus de reemplazo, en: Replacement bus, de: Ersatzverkehr}, emoji: 🚌, tags: [vehicles]}
  - {id: bicycle, label: {es: Bicicleta, en: Bicycle, de: Fahrrad}, emoji: 🚲, tags: [vehicles]}
  - {id: scooter, label: {es: Scooter, en: Scooter, de: Tretroller}, emoji: 🛴, tags: [vehicles]}
  - {id: taxi, label: {es: Taxi, en: Taxi, de: Taxi}, emoji: 🚕, tags: [vehicles]}
  - {id: canoe, label: {es: Canoa, en: Canoe, de: Paddelboot}, emoji: 🛶, tags: [vehicles]}
  - {id: moving-van, label: {es: Camión de mudanza, en: Removal van, de: Umzugswagen}, emoji: 🚚, tags: [vehicles]}
  - {id: brandenburg-gate, label: {es: Puerta de Brandeburgo, en: Brandenburg Gate, de: Brandenburger Tor}, emoji: brandenburg-gate, tags: [places]}
  - {id: berlin-wall, label: {es: Muro de Berlín, en: Berlin Wall, de: Berliner Mauer}, emoji: berlin-wall, tags: [places]}
  - {id: tv-tower, label: {es: Torre de televisión, en: TV Tower, de: Fernsehturm}, emoji: tv-tower, tags: [places]}
  - {id: reichstag, label: {es: Reichstag, en: Reichstag, de: Reichstag}, emoji: reichstag, tags: [places]}
  - {id: victory-column, label: {es: Columna de la Victoria, en: Victory Column, de: Siegessäule}, emoji: victory-column, tags: [places]}
  - {id: checkpoint-charlie, label: {es: Checkpoint Charlie, en: Checkpoint Charlie, de: Checkpoint Charlie}, emoji: checkpoint-charlie, tags: [places]}
  - {id: oberbaum-bridge, label: {es: Puente Oberbaum, en: Oberbaum Bridge, de: Oberbaumbrücke}, emoji: oberbaum-bridge, tags: [places]}
  - {id: memorial-church, label: {es: Iglesia del Recuerdo, en: Memorial Church, de: Gedächtniskirche}, emoji: memorial-church, tags: [places]}
  - {id: teufelsberg, label: {es: Teufelsberg, en: Teufelsberg, de: Teufelsberg}, emoji: teufelsberg, tags: [places]}
  - {id: roadworks, label: {es: Calle cerrada, en: Road closure, de: Straßensperrung}, emoji: 🚧, tags: [places]}
  - {id: museum, label: {es: Museo, en: Museum, de: Museum}, emoji: 🏛️, tags: [places]}
  - {id: spati, label: {es: Späti, en: Späti, de: Späti}, emoji: spati, tags: [places]}
  - {id: theater, label: {es: Teatro, en: Theatre, de: Theater}, emoji: 🎭, tags: [places]}
  - {id: crane, label: {es: Grúa, en: Tower crane, de: Baukran}, emoji: 🏗️, tags: [places]}
  - {id: prefab-block, label: {es: Edificio gris, en: Prefab high-rise, de: Plattenbau}, emoji: 🏢, tags: [places]}
  - {id: allotment, label: {es: Casita con jardín, en: Garden cottage, de: Gartenlaube}, emoji: 🏡, tags: [places]}
  - {id: beach, label: {es: Playa, en: Beach, de: Strand}, emoji: 🏖️, tags: [places]}
  - {id: ferris-wheel, label: {es: Rueda de la fortuna, en: Ferris wheel, de: Riesenrad}, emoji: 🎡, tags: [places]}
  - {id: disco-ball, label: {es: Bola de discoteca, en: Disco ball, de: Discokugel}, emoji: 🪩, tags: [things]}
  - {id: headphones, label: {es: Audífonos, en: Headphones, de: Kopfhörer}, emoji: 🎧, tags: [things]}
  - {id: traffic-light, label: {es: Semáforo, en: Traffic light, de: Ampel}, emoji: 🚦, tags: [things]}
  - {id: curbside-sofa, label: {es: Sofá regalado, en: Free sofa, de: Sperrmüllsofa}, emoji: 🛋️, tags: [things]}
  - {id: cash, label: {es: Efectivo, en: Cash, de: Bargeld}, emoji: 💶, tags: [things]}
  - {id: official-form, label: {es: Formulario, en: Official form, de: Formular}, emoji: 📋, tags: [things]}
  - {id: fax, label: {es: Fax, en: Fax machine, de: Faxgerät}, emoji: 📠, tags: [things]}
  - {id: suitcase, label: {es: Maleta, en: Suitcase, de: Koffer}, emoji: 🧳, tags: [things]}
  - {id: kite, label: {es: Cometa, en: Kite, de: Flugdrachen}, emoji: 🪁, tags: [things]}
  - {id: firecracker, label: {es: Petardo, en: Firecracker, de: Böller}, emoji: 🧨, tags: [things, adult]}
  - {id: trash-can, label: {es: Bote de basura, en: Rubbish bin, de: Mülleimer}, emoji: 🗑️, tags: [things]}
  - {id: drizzle, label: {es: Llovizna, en: Drizzle, de: Nieselregen}, emoji: 🌧️, tags: [things]}
  - {id: karaoke, label: {es: Karaoke, en: Karaoke, de: Karaoke}, emoji: 🎤, tags: [things]}
  - {id: street-music, label: {es: Música callejera, en: Street music, de: Straßenmusik}, emoji: 🎷, tags: [things]}
  - {id: love-lock, label: {es: Candado de amor, en: Love lock, de: Liebesschloss}, emoji: 🔒, tags: [things]}
  - {id: dog-poop, label: {es: Caca de perro, en: Dog poo, de: Hundehaufen}, emoji: 💩, tags: [things, delicate]}
  - {id: artist, label: {es: Artista, en: Artist, de: Künstlerin}, emoji: 👩‍🎨, tags: [people]}
  - {id: hipster, label: {es: Hípster, en: Hipster, de: Hipster}, emoji: 🧔, tags: [people]}
  - {id: startup-founder, label: {es: Emprendedora, en: Startup founder, de: Gründerin}, emoji: 👩‍💻, tags: [people]}
  - {id: police-officer, label: {es: Policía, en: Police officer, de: Polizist}, emoji: 👮, tags: [people]}
themes:
  - id: club-door
    text:
      es: "¿Con qué disfraz te dejan entrar al Berghain?"
      en: "What costume would get you into Berghain?"
      de: "In welcher Verkleidung kommst du ins Berghain?"
    tags: [nightlife, adult]
  - id: techno-sample
    text:
      es: "La DJ le dedica diez horas de tecno a..."
      en: "The DJ dedicates ten hours of techno to..."
      de: "Der DJ spielt zehn Stunden Techno als Hommage an ..."
    tags: [nightlife]
  - id: monday-morning
    text:
      es: "Sales del club el lunes y te sientes como..."
      en: "You leave the club on Monday feeling like..."
      de: "Montag früh nach dem Club fühlst du dich wie ..."
    tags: [nightlife, adult]
  - id: hangover-cure
    text:
      es: "Con resaca, lo último que quieres ver es..."
      en: "The last thing you want to face with a hangover"
      de: "Was erträgt man verkatert am wenigsten?"
    tags: [nightlife, adult]
  - id: berlin-romance
    text:
      es: "Lo más romántico que ofrece Berlín"
      en: "As romantic as Berlin gets"
      de: "Romantischer wird es in Berlin nicht."
    tags: [nightlife]
  - id: train-delay
    text:
      es: "El tren no llega. ¿Con qué matas el tiempo?"
      en: "Your train isn’t coming. What helps you kill an hour?"
      de: "Die Bahn kommt nicht. Womit schlägst du die Zeit tot?"
    tags: [transport]
  - id: nobody-looks
    text:
      es: "Un berlinés pasa al lado sin siquiera mirar."
      en: "A Berliner walks right past this without even looking."
      de: "Daran laufen Berliner vorbei, ohne auch nur hinzugucken."
    tags: [transport]
  - id: ticket-inspector
    text:
      es: "Te descubren sin boleto. Le echas la culpa a..."
      en: "Caught without a ticket! Your sob story involves..."
      de: "Ohne Fahrschein erwischt! Was kommt in deiner Ausrede vor?"
    tags: [transport]
  - id: bike-lane
    text:
      es: "¿Qué bloquea hoy la ciclovía?"
      en: "What is blocking the bike lane today?"
      de: "Was blockiert heute den Radweg?"
    tags: [transport]
  - id: airport-delay
    text:
      es: "¿Por qué el aeropuerto abrió nueve años tarde?"
      en: "The real reason the airport opened nine years late"
      de: "Der wahre Grund, warum der BER neun Jahre zu spät eröffnet wurde"
    tags: [transport]
  - id: flat-viewing
    text:
      es: "Cien personas, un departamento. ¿Qué le prometes al dueño?"
      en: "A hundred people want the flat. What do you promise the landlord?"
      de: "Hundert Leute wollen die Wohnung. Was versprichst du dem Vermieter?"
    tags: [housing]
  - id: rent-rise
    text:
      es: "El alquiler se duplica porque ahora tienes vista a..."
      en: "The rent has doubled, now that there’s a view of..."
      de: "Doppelte Miete, denn die Wohnung hat jetzt Blick auf ..."
    tags: [housing]
  - id: shared-flat
    text:
      es: "¿Qué causó la pelea de hoy en el departamento compartido?"
      en: "What are the flatmates fighting about today?"
      de: "Worüber streitet das WG-Plenum heute?"
    tags: [housing]
  - id: free-to-take
    text:
      es: "Berlín hace limpieza. ¿A qué le pone el cartel de «Se regala»?"
      en: "Berlin is decluttering. What gets a “Free to a good home” sign?"
      de: "Berlin mistet aus. Woran hängt der Zettel „Zu verschenken“?"
    tags: [housing]
  - id: hallway-note
    text:
      es: "«Estimados vecinos: ¡¡¡esto NO va en el patio!!!»"
      en: "“Dear neighbours, this does NOT belong in the courtyard!!!”"
      de: "„Liebe Nachbarn, das gehört NICHT in den Hof!!!“"
    tags: [housing]
  - id: gentrification
    text:
      es: "El barrio se puso de moda. ¿Qué desaparece primero?"
      en: "The neighbourhood is getting trendy. What’s the first to go?"
      de: "Der Kiez wird hip. Was verschwindet als Erstes?"
    tags: [housing]
  - id: appointment
    text:
      es: "¿A qué renunciarías por una cita en el Bürgeramt?"
      en: "What would you give up to get a Bürgeramt appointment?"
      de: "Worauf würdest du für einen Termin beim Bürgeramt verzichten?"
    tags: [officialdom]
  - id: permit
    text:
      es: "Para esto hacen falta tres permisos y un sello."
      en: "For this you need three permits and a stamp."
      de: "Dafür braucht man drei Anträge und einen Stempel."
    tags: [officialdom]
  - id: next-mayor
    text:
      es: "¿Quién o qué gobernaría mejor Berlín?"
      en: "Who or what would run Berlin better?"
      de: "Wer oder was gehört ins Rote Rathaus?"
    tags: [officialdom]
  - id: city-budget
    text:
      es: "¿En qué se fue todo el presupuesto de la ciudad?"
      en: "Where did the city’s entire budget go?"
      de: "Wofür hat Berlin sein ganzes Geld verpulvert?"
    tags: [officialdom]
  - id: protest
    text:
      es: "Diez mil personas marchan hoy en defensa de..."
      en: "Ten thousand people are marching today to save..."
      de: "Wofür gehen heute zehntausend Leute auf die Straße?"
    tags: [officialdom]
  - id: heritage
    text:
      es: "El próximo Patrimonio de la Humanidad de Berlín"
      en: "Berlin’s next World Heritage Site"
      de: "Berlins nächstes Weltkulturerbe"
    tags: [officialdom]
  - id: brandenburg-gate
    text:
      es: "¿Qué quedaría mejor sobre la Puerta de Brandeburgo?"
      en: "What would look better on top of the Brandenburg Gate?"
      de: "Was würde sich oben auf dem Brandenburger Tor besser machen?"
    tags: [sights]
  - id: tourist-photo
    text:
      es: "Los turistas hacen dos horas de fila para ver..."
      en: "Tourists queue for two hours to see..."
      de: "Dafür stehen Touristen zwei Stunden an."
    tags: [sights]
  - id: out-of-the-spree
    text:
      es: "¿Qué sacaron hoy del río Spree?"
      en: "What did they fish out of the Spree today?"
      de: "Was wurde heute aus der Spree gefischt?"
    tags: [sights]
  - id: tv-tower
    text:
      es: "¿Qué esconde la esfera de la torre de televisión?"
      en: "What is really inside the TV Tower’s silver ball?"
      de: "Was steckt wirklich in der Kugel des Fernsehturms?"
    tags: [sights]
  - id: tempelhof
    text:
      es: "Lo único que le falta al parque de Tempelhof"
      en: "The one thing Tempelhof Field still needs"
      de: "Das fehlt noch auf dem Tempelhofer Feld."
    tags: [sights]
  - id: flea-market
    text:
      es: "En el Mauerpark, ¿qué se vende mejor estampado en una bolsa?"
      en: "What sells best on a tote bag at the Mauerpark flea market?"
      de: "Welches Motiv auf dem Jutebeutel geht im Mauerpark am besten weg?"
    tags: [sights]
  - id: berliner-smiles
    text:
      es: "¿Qué le arranca una sonrisa a un berlinés?"
      en: "What could make a Berliner smile?"
      de: "Was bringt sogar einen Berliner zum Lächeln?"
    tags: [locals]
  - id: real-berliner
    text:
      es: "Un berlinés de verdad siempre se queja de..."
      en: "A true Berliner never stops grumbling about..."
      de: "Echte Berliner meckern am liebsten über ..."
    tags: [locals]
  - id: bavarian-shock
    text:
      es: "¿Qué escandaliza más a un turista de Baviera?"
      en: "What shocks a visitor from Bavaria most?"
      de: "Was schockiert den Besuch aus Bayern am meisten?"
    tags: [locals]
  - id: prenzlauer-berg
    text:
      es: "En Prenzlauer Berg ya existe en versión orgánica."
      en: "In Prenzlauer Berg, there’s now an organic version."
      de: "In Prenzlauer Berg gibt es das jetzt auch in Bio."
    tags: [locals]
  - id: poor-but-sexy
    text:
      es: "Pobre, pero sexy"
      en: "Poor but sexy"
      de: "Arm, aber sexy"
    tags: [locals, adult]
  - id: homesick
    text:
      es: "Te mudas a Múnich y lloras al recordar..."
      en: "You move to Munich and cry when you remember..."
      de: "Du ziehst nach München. Was fehlt dir am meisten?"
    tags: [locals]
  - id: survive-winter
    text:
      es: "¿Qué se ve más triste en Berlín en febrero?"
      en: "What looks saddest in a Berlin February?"
      de: "Was sieht im Berliner Februar am traurigsten aus?"
    tags: [habits]
  - id: sunday-closed
    text:
      es: "Es domingo y todo está cerrado. ¿Qué te salva el día?"
      en: "It’s Sunday and the shops are closed. What saves the day?"
      de: "Sonntag, alle Läden zu. Was rettet dir den Tag?"
    tags: [habits]
  - id: startup-pitch
    text:
      es: "«Nuestra startup va a reinventar...»"
      en: "“Our startup is going to reinvent...”"
      de: "„Unser Start-up revolutioniert ...“"
    tags: [habits]
  - id: new-yoga
    text:
      es: "Lo último en Kreuzberg: yoga con..."
      en: "The latest thing in Kreuzberg: yoga with..."
      de: "Der neueste Trend in Kreuzberg: Yoga mit ..."
    tags: [habits]
  - id: berlin-air
    text:
      es: "El famoso aire de Berlín huele a..."
      en: "The famous Berlin air smells like..."
      de: "Die Berliner Luft riecht nach ..."
    tags: [habits]
  - id: berlinale
    text:
      es: "Gana la Berlinale: cuatro horas en blanco y negro sobre..."
      en: "The Berlinale winner: four hours in black and white about..."
      de: "Der Berlinale-Sieger: vier Stunden in Schwarz-Weiß über ..."
    tags: [habits]
