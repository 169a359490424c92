format: 1
id: good-seeing
title: A Night of Good Seeing
language: en
genre: golden-age detection
length: medium
blurb: An ice-bound observatory, the clearest night of the winter, and four people who noticed nothing.
victim: Professor Casimir Weil
briefing: |
  It is December 1931. The Graunhorn Observatory stands on a spike of ice ten thousand feet above the valley. The only way up is a cable car, which spent last night locked in the valley station. The air was still and perfectly clear. Astronomers call that a night of good seeing.

  At six this morning the cook, Berta Kroll, found the director, Professor Casimir Weil, dead and cold on the library floor. The heavy iron ladder lay across him. It looked like a fall, but he had been struck twice on the back of the head. The dome log says that he worked at the great telescope from ten until one. Professor Weil was a widower of sixty-eight, famous for a comet and for his pride. His only son, Niklas, died in Greenland last spring.

  Four others were on the summit: Ilse Varga, Doctor Lucian Thale, Berta Kroll and Anders Holm. All four ate supper with him at seven. The Academy, which owns the observatory, has sent for the police. Inspector Maurer has come up on the first car.

player:
  name: Inspector Maurer
  briefing: You have no head for heights or for mathematics. The last car leaves at nightfall, and one of these four must go down in it with you.
  tasks:
    - {text: Name Professor Weil's murderer., solve: true}
    - {text: Fix the time of the murder., gather: [trace]}
    - {text: Learn what the household is keeping from the Academy., uncover: [thale-charge, varga-guided, kroll-reader]}
    - {text: Find out who was the last to be entertained in the study., uncover: [holm-visit]}

places:
  - name: library
    description: Star catalogues climb into the dark, above a typewriter and a heavy green curtain. The stove has gone out, and frost is growing on the inside of the skylight.
  - name: dome
    description: The great telescope leans at a slit of hard blue sky, ninety steps above the house. Every whisper travels round the wall and comes back to you.
  - name: study
    description: The Professor's room is as orderly as a ship's cabin, each thing squarely in its place. On the desk a young man in furs laughs out of a black-ribboned frame.
  - name: kitchen
    description: This is the one warm room on the mountain, and it smells of caraway and wet wool. Last night's dough has risen over its bowl, forgotten.
  - name: transit room
    description: A stone cell across the yard, with a slot in its roof for timing the stars. A tall clock beats the seconds like a judge tapping a pencil.
  - name: wireless hut
    description: A tarred shed is cabled to the rock at the far edge of the yard. The valves tick as they cool, and the aerial hums under its sleeve of ice.
  - name: cellar
    description: Steps cut in the living rock lead down beneath the library, past the coal and the ash bin. At the far end some instrument scratches away under a dust cover.

characters:
  - id: varga
    name: Ilse Varga
    age: 27
    role: calculator
    profile: A small, exact young woman with ink on her cuffs. She measures the photographic plates and does the arithmetic.
    style:
      - {manner: "Short, exact sentences. Dry and reserved."}
      - {ends_with: to be exact, every_sentence: false}
    playable: true
    story: |
      Professor Weil has been too blind to see a star since the spring. Every clear night you have climbed to the dome in his place and signed his initials in the log, while he waited behind the library curtain so that nobody should meet him. You gave him your word that the Academy would never know.

      At ten to ten last night you met him outside the study, with some typed sheets in his hand, and five years of silence boiled over. You called him a thief. Then you went up and took the best plate of your life, from ten until one.

      It is a perfect alibi, and to use it you must ruin his name. Meanwhile everyone believes that he was alive at one, because you wrote it down.
    tasks:
      - text: Name the murderer, and show the working.
        solve: true
        asks:
          - {to: thale, says: "Doctor Thale, your star timings have a gap in them. Where were you late last night?"}
          - {to: kroll, says: "Berta, did you overhear anything at the study door?"}
      - text: Find out who gave the Professor those typed sheets.
        uncover: [holm-visit]
        asks:
          - {to: holm, says: "Mr Holm, when did you last see Professor Weil?"}
      - text: Protect Professor Weil's scientific reputation, and your own last words to him.
        conceal: [varga-guided, varga-last-words]
        asks:
          - {to: player, says: "Will you be taking away the plates? They must be kept dry."}
    lines:
      unknown:
        - I have no information on that.
        - I do not know, and I prefer not to estimate.
        - That lies outside my observations.
      denial:
        - That is incorrect.
        - No. Please check your working.
        - You have made an error somewhere.
      small_talk:
        - I have noted it.
        - I am better at questions than at conversation.
        - Very well. Please go on.
    knows:
      - {id: varga-post, ask: "What is your work here?", says: "I have been the calculator here for five years. I measure the photographic plates and do the arithmetic."}
      - {id: varga-past, ask: "How did you come to work here?", says: "I came first in mathematics at Budapest. Professor Weil was the only director who answered my letter."}
      - {id: varga-weil, ask: "What did you think of Professor Weil?", says: "Professor Weil taught me everything and thanked me for nothing. I admired him more than anyone alive."}
      - {id: varga-niklas, ask: "Did you know Niklas Weil?", says: "I knew Niklas Weil slightly. After his death Professor Weil never spoke the name, and nor did I."}
      - id: varga-chair
        ask: Do you ever go into the dome?
        about: [chair]
        says: The observing chair is set for me, and the hairpin is mine. I do go into the dome, but I gave my word never to say why.
        against: [varga]
        secret:
          cover: I never go into the dome. The Academy forbids women to touch the telescope.
          until: {shown: chair}
          hint: Somebody small has been sitting at the great telescope. Show her.
      - {id: varga-typing, at: "16:00", ask: "Did anyone use the typewriter yesterday?", about: [scrap], says: "At four yesterday afternoon I heard somebody using the library typewriter, with long silences between the lines. I did not see who."}
      - {id: varga-supper, at: "19:00-20:00", ask: "What happened at supper?", says: "I was at supper with everyone from seven until eight. Doctor Thale talked, and nobody else did."}
      - {id: varga-measuring, at: "20:00-21:50", ask: "What did you do after supper?", says: "From eight until ten to ten in the evening I was measuring plates in my room, alone."}
      - {id: varga-last-saw, at: "21:50", ask: "When did you last see Professor Weil alive?", against: [varga], says: "I last saw Professor Weil alive at ten to ten, in the passage outside the study. He was carrying some typed sheets."}
      - id: varga-last-words
        at: "21:50"
        ask: Did you quarrel with Professor Weil?
        says: My last words to Professor Weil were that he had stolen my comet and my youth. I meant to apologise at breakfast.
        against: [varga]
        secret:
          cover: Professor Weil and I said good night as usual. I had no quarrel with him.
          until: {state: trusting}
          hint: The cook knows how to get the truth from Ilse Varga.
      - id: varga-guided
        at: "22:00-01:00"
        ask: Where were you late last night?
        about: [oculist-letter, plate]
        says: I guided the telescope from ten until one, because Professor Weil was going blind. He always waited in the dark, behind the green curtain in the library.
        clears: [varga]
        secret:
          cover: From ten until one I was alone in my room, checking calculations. Professor Weil always guided the telescope himself.
          until: {contradicted_by: [oculist-letter, kroll-reader]}
          disproved_by: [chair, varga-chair, kroll-steps]
          hint: She gave her word, and will keep it until you can show that you already know why.
      - {id: varga-heard, ask: "Did you hear anything in the night?", about: [trace], says: "I heard no fall and no cry last night. I was concentrating on my work."}
      - {id: varga-bed, at: "01:15-06:00", ask: "When did you go to bed?", says: "I was in bed by a quarter past one, and I slept until Berta Kroll screamed at six."}
      - {id: varga-plate, ask: "What does last night's plate show?", about: [plate], says: "I developed the plate this morning. If the observer had left the eyepiece for even one minute, every star on it would be smeared."}
      - {id: varga-catalogue, ask: "Who uses that star catalogue?", about: [spectacles], says: "That star catalogue belongs on the top shelf of the library. Nobody but me has had it down since the spring."}
      - {id: varga-meteorite, ask: "Who could have lifted the meteorite?", about: [meteorite], says: "The meteorite was the library doorstop. It weighs four kilograms, and even I can lift it."}
      - {id: varga-will, ask: "What do you inherit?", about: [will], against: [varga], says: "I inherit Professor Weil's books and plates. I gain little else, since the next director may dismiss me."}
      - {id: varga-pipe, ask: "Whose is the ivory pipe?", about: [brandy], against: [holm], says: "I neither smoke nor drink brandy. The only ivory pipe I have seen here belongs to Anders Holm."}
      - {id: varga-surgeon, ask: "Where did Professor Weil usually sit?", about: [surgeon], says: "I cannot tell you where Professor Weil was sitting. The chairs at the library table had not been moved."}
      - {id: varga-keys, ask: "Who could get into the library?", says: "I have no keys. No door on the summit is ever locked, so anyone could enter the library."}
      - {id: varga-on-thale, ask: "What do you think of Doctor Thale?", about: [door-plate, telegram], against: [thale], says: "Doctor Thale has wanted to be director for sixteen years. I correct his arithmetic, and he has never noticed."}
      - {id: varga-on-kroll, ask: "What do you think of Berta Kroll?", about: [cribbage], says: "Berta Kroll is kind, and she hears everything. I think she feeds Doctor Thale better than he deserves."}
      - {id: varga-on-holm, ask: "What do you think of Anders Holm?", about: [medal, wireless-log], says: "Anders Holm is the only man here who asks me what I think. He is thinner since Greenland, and he works all night."}
      - {id: varga-suspects, ask: "Whom do you suspect?", against: [thale], says: "If I must suspect someone, I suspect Doctor Thale. He gains the most, but that is not a proof."}
    machines:
      - name: reserve
        initial: composed
        states:
          - {id: composed, shown_as: hands folded and still, acts: level and precise}
          - {id: frosty, shown_as: chin up and unblinking, acts: "icy, clipped"}
          - {id: frightened, shown_as: twisting an inky cuff, acts: "anxious, too quick"}
          - {id: shaken, shown_as: white to the lips, acts: "halting, very quiet"}
          - {id: trusting, shown_as: meeting your eye, acts: soft and candid}
        transitions:
          - {from: "*", to: shaken, fact: secret_told}
          - {from: "*", to: frosty, fact: accused}
          - {from: "*", to: frosty, when: Someone insults Ilse Varga.}
          - {from: "*", to: frightened, when: Someone threatens Ilse Varga.}
          - {from: "*", to: trusting, when: Someone praises or comforts Ilse Varga.}
          - {from: [frosty, frightened, shaken], to: composed, after: 5}

  - id: holm
    name: Anders Holm
    age: 49
    role: wireless operator
    profile: A big, slow-spoken man in a darned jersey. He reads the weather instruments and works the wireless.
    style:
      - {manner: "Plain, warm and unhurried, like an old sailor."}
      - {ends_with: friend, every_sentence: false}
    playable: true
    story: |
      You killed him. In Greenland you took the sledge and the last food, and left Niklas alive in the tent. You came home to a medal and his father's thanks, and could not bear it. Yesterday you typed the truth. At half past nine you watched Casimir go through it, line by line, without a flicker. "Perfectly clear," he said. "It goes to the Academy in the morning."

      After eleven you went to the library to look for the pages, and he was sitting behind the curtain, in the dark, holding them. You begged. He would not let go. Afterwards you lit the lamp, put on his spectacles, opened a book, and pulled the ladder down.

      The dome log says that he was at the telescope until one, when you were safely at the wireless. You cannot understand it, and you dare not ask. The others seem to know something that you do not.
    tasks:
      - text: Keep the talk away from Greenland, and from the library.
        conceal: [holm-niklas, holm-library, holm-visit]
        asks:
          - {to: thale, says: "Doctor, that was a hard telegram yesterday. Have you been complaining to the Academy?"}
          - {to: player, says: "You surely do not suspect Ilse Varga, friend?"}
      - text: Find out who was really at the telescope.
        uncover: [varga-guided]
        asks:
          - {to: varga, says: "You look worn out, Ilse. Where were you late last night?"}
          - {to: kroll, says: "Berta, how was Casimir's health while I was away?"}
    lines:
      unknown:
        - That one never reached me.
        - I would tell you if I knew.
        - You have me in a fog there.
      denial:
        - No, you are off course there.
        - That is not how it was.
        - Somebody has sent you a bad signal.
      small_talk:
        - Well, I hear you.
        - Take your time. I am going nowhere.
        - Aye, well. Ask what you need to.
    knows:
      - {id: holm-post, ask: "What is your work here?", says: "I have worked the wireless and read the weather here for twenty years, on and off. Before that I was at sea."}
      - {id: holm-weil, ask: "What did you think of Professor Weil?", says: "Casimir Weil was my oldest friend. I taught his son Niklas to ski, and I never had a quarrel with either."}
      - {id: holm-away, ask: "How long were you away?", says: "I was away eighteen months with the Academy's Greenland expedition. I came back up the mountain four days ago."}
      - id: holm-niklas
        ask: How did Niklas Weil die?
        about: [will]
        says: I took the last food and the sledge, and left Niklas Weil alive in the tent. I confessed it in a typed letter to his father.
        against: [holm]
        secret:
          cover: Niklas Weil broke his leg on the Greenland ice. I stayed in the tent with him until he died, and then I walked out.
          disproved_by: [scrap]
      - {id: holm-pledge, ask: "Are you a drinking man?", says: "I used to drink too much. I signed the temperance pledge before Greenland, and the whole mountain knows it."}
      - id: holm-medal
        ask: Where is your Greenland medal?
        about: [medal]
        says: I threw my medal in the ash bin myself. I cannot bear being called a hero when Niklas Weil is dead.
        secret:
          cover: The Academy gave me a medal for Greenland. I am proud of it and keep it safe in my sea chest.
          until: {shown: medal}
          hint: Not everything in the ash bin is ash. Take it to its owner.
      - {id: holm-telegram, at: "17:00", ask: "Did any telegrams come yesterday?", about: [telegram], against: [thale], says: "I took down the Academy's telegram for Doctor Thale at five yesterday. I have no idea what his charge was."}
      - {id: holm-supper, at: "19:00-20:00", ask: "What happened at supper?", says: "I was at supper with everyone from seven until eight. I had no great appetite, but the dumplings were good."}
      - {id: holm-early, at: "20:00-21:30", ask: "What did you do after supper?", says: "From eight until half past nine in the evening I was alone in the wireless hut, mending a lead."}
      - id: holm-visit
        at: "21:30-21:45"
        ask: When did you last see Professor Weil?
        about: [brandy]
        says: I drank brandy in the study at half past nine, pledge or no pledge. I watched Casimir Weil read through some pages of mine, every line.
        against: [holm]
        secret:
          cover: I last saw Casimir Weil alive at supper. I never went to the study last night, and I touch no drink.
          until: {contradicted_by: [brandy, varga-pipe]}
          hint: The Professor had a guest after supper, who left something behind.
      - {id: holm-bunk, at: "21:45-23:00", ask: "Where were you at ten last night?", says: "From a quarter to ten until eleven I lay on my bunk in the wireless hut, resting before my night watch."}
      - id: holm-library
        at: "23:00-23:40"
        ask: Where were you late last night?
        about: [trace]
        says: I killed Casimir Weil in the library with the meteorite and took back my letter. I put his spectacles on him and pulled the ladder down.
        against: [holm]
        secret:
          cover: From eleven until twenty to twelve I was alone in the wireless hut, charging batteries. I heard nothing odd over the dynamo.
          disproved_by: [dynamo]
      - {id: holm-weather, at: "23:40-00:00", ask: "Did you go out into the yard last night?", about: [plate], says: "From twenty to twelve until midnight I read the thermometers in the yard. I saw the dome standing open to the stars."}
      - {id: holm-watch, at: "00:00-06:00", ask: "What did you do after midnight?", about: [wireless-log], clears: [holm], says: "From midnight until six I was at the wireless, passing weather reports, as I am every night. The valley operator knows my touch."}
      - {id: holm-morning, at: "06:00", ask: "How was the body found?", says: "I heard Berta Kroll scream at six. I ran over to the library, and then I signalled for the police."}
      - {id: holm-books, ask: "How was Professor Weil's health?", about: [spectacles, oculist-letter], says: "Casimir Weil never ailed in all the years I knew him. I have often seen him up that ladder at night, after some book."}
      - {id: holm-meteorite, ask: "Where did the meteorite come from?", about: [meteorite], says: "I helped Casimir Weil dig that meteorite out of the glacier. It has propped the library door ever since."}
      - {id: holm-typewriter, ask: "Do you use the typewriter?", about: [scrap], says: "I use the library typewriter now and then, the same as everybody. A scrap of typing could be anyone's."}
      - {id: holm-gain, ask: "Who gains by Professor Weil's death?", about: [will], says: "I am left some savings in the will, and I do not want them. Doctor Thale gains the directorship, I suppose."}
      - {id: holm-dynamo, ask: "What is wrong with the dynamo?", about: [dynamo], says: "The dynamo is a moody old brute in a frost. I have been meaning to strip it down since I came home."}
      - {id: holm-keys, ask: "Could a stranger have got in?", says: "I carry no keys, for nothing is locked up here. No stranger could climb that ice in the dark."}
      - {id: holm-on-varga, ask: "What do you think of Ilse Varga?", about: [chair], clears: [varga], says: "Ilse Varga has the best head on this mountain. I would be sorry to see her blamed for anything."}
      - {id: holm-on-thale, ask: "What do you think of Doctor Thale?", about: [door-plate], says: "Doctor Thale is all wind and no weather. I never thought there was real harm in him."}
      - {id: holm-on-kroll, ask: "What do you think of Berta Kroll?", about: [cribbage], says: "Berta Kroll has mothered me for twenty years. I gave up playing cards with her, because she always wins."}
      - {id: holm-suspects, ask: "Whom do you suspect?", against: [thale], says: "I do not like to suspect a shipmate. I only know that Doctor Thale and Casimir Weil were on bad terms."}
    machines:
      - name: weather
        initial: steady
        states:
          - {id: steady, shown_as: leaning on his elbows, acts: slow and easy}
          - {id: gruff, shown_as: arms folded tight, acts: "gruff, curt"}
          - {id: uneasy, shown_as: rubbing his knuckles, acts: "worried, picking his words"}
          - {id: shaken, shown_as: staring at his boots, acts: "hoarse, halting"}
          - {id: warm, shown_as: smiling a little, acts: gentle and wistful}
        transitions:
          - {from: "*", to: shaken, fact: secret_told}
          - {from: "*", to: gruff, fact: accused}
          - {from: "*", to: gruff, when: Someone insults Anders Holm.}
          - {from: "*", to: uneasy, when: Someone threatens Anders Holm.}
          - {from: "*", to: warm, when: Someone praises or comforts Anders Holm.}
          - {from: [gruff, uneasy, shaken], to: steady, after: 5}

  - id: thale
    name: Doctor Lucian Thale
    age: 54
    role: deputy director
    profile: A long, stooping astronomer in two waistcoats. He times the stars and keeps the observatory's clocks.
    style:
      - {manner: "Pompous and fussy, fond of long words."}
      - {manner: "Easily wounded, and anxious to be thought important."}
    playable: true
    story: |
      In October you stole a letter from Professor Weil's oculist, and learned that the director was blind. You told the Academy that he was unfit, and then found that you had not the stomach to send the proof. It is inside your clock. Yesterday they gave you until Friday to produce it or resign, and after supper you and he shouted at each other.

      From half past ten until midnight you deserted your post to lose at cribbage to Berta Kroll, whom you have loved in silence for eleven years. You both heard a crash. Neither of you cared to go and look.

      You have the best motive on the mountain, and a door plate already engraved. Your only alibi would compromise a lady.
    tasks:
      - text: Name the murderer, as a director should.
        solve: true
        asks:
          - {to: varga, says: "Miss Varga, you have chilblains. Do you ever go into the dome?"}
          - {to: holm, says: "Holm, for the sake of completeness, where were you late last night?"}
      - text: Establish who visited the study after you had left it.
        uncover: [holm-visit]
        asks:
          - {to: kroll, says: "Mrs Kroll, did you happen to overhear anything at the study door?"}
      - text: Come out of this with your dignity.
        conceal: [thale-love, thale-charge]
        asks:
          - {to: player, says: "May I enquire what you propose to report to the Academy?"}
    lines:
      unknown:
        - On that point I am, exceptionally, uninformed.
        - That falls outside my department.
        - I decline to speculate in advance of the data.
      denial:
        - A preposterous hypothesis.
        - I repudiate that in its entirety.
        - You have been most grievously misinformed.
      small_talk:
        - Quite so. Pray proceed.
        - I shall give that the consideration it merits.
        - Indeed. You have my attention, for the present.
    knows:
      - {id: thale-post, ask: "What is your work here?", says: "I am a doctor of astronomy, and I have been deputy director here for sixteen years. I was promised it would be three."}
      - {id: thale-weil, ask: "What did you think of Professor Weil?", against: [thale], says: "Professor Weil was a great astronomer and an insufferable superior. I respected him, and I did not like him."}
      - {id: thale-family, ask: "What family did Professor Weil have?", about: [will], says: "Professor Weil lost his wife Helene six years ago, and then his son Niklas. I never saw him weep for either."}
      - id: thale-love
        ask: Why have you stayed here so long?
        says: I have been in love with Berta Kroll for eleven years. I have twice refused a professorship in order to stay near her.
        secret:
          cover: I am a bachelor by conviction. I remain on this mountain purely for the sake of science.
      - id: thale-charge
        ask: Have you ever complained to the Academy?
        about: [telegram, oculist-letter]
        says: I told the Academy that Professor Weil was unfit. My proof is a letter I stole in October, now hidden in the transit room clock.
        against: [thale]
        secret:
          cover: I have always been loyal to Professor Weil. I have never made any complaint about him to the Academy.
          until: {contradicted_by: [telegram, holm-telegram]}
          hint: Let the deputy tell you how loyal he is. Then see what came over the wireless.
      - {id: thale-door-plate, ask: "Why did you order a door plate?", about: [door-plate], against: [thale], says: "I ordered the brass door plate three weeks ago, expecting Professor Weil to retire. The engraver was offering a reduction."}
      - {id: thale-supper, at: "19:00-20:00", ask: "What happened at supper?", says: "I was at supper with everyone from seven until eight. I sustained the conversation entirely unaided."}
      - {id: thale-last-saw, at: "20:00-20:30", ask: "When did you last see Professor Weil?", says: "I last saw Professor Weil alive in his study, from eight until half past. I urged him to retire, and he called me a cuckoo clock."}
      - {id: thale-early, at: "20:30-22:30", ask: "What did you do after supper?", says: "From half past eight until half past ten in the evening I was alone in the transit room, timing stars."}
      - id: thale-kitchen
        at: "22:30-00:00"
        ask: Where were you late last night?
        about: [cribbage]
        says: I played cribbage in the kitchen with Berta Kroll from half past ten until midnight. We heard one crash, which the cellar seismograph will have timed.
        clears: [thale, kroll]
        secret:
          cover: From half past ten until midnight I remained at my post in the transit room. I heard nothing, and I never play cards.
          until: {contradicted_by: [cribbage, kroll-cards]}
          hint: It was a cold night to spend in a stone cell. Does the warmest room bear him out?
      - {id: thale-lamp, at: "00:00", ask: "Did you notice anything odd in the night?", says: "I noticed one odd thing at midnight: lamplight in the library skylight. It had been dark at half past ten."}
      - {id: thale-late, at: "00:00-04:00", ask: "What did you do after midnight?", says: "From midnight until four I was alone in the transit room. I then slept until the outcry at six."}
      - {id: thale-dome, at: "01:00", ask: "When did the dome close?", about: [plate], says: "I heard the dome shutter close at one o'clock precisely. I did not go up there at any time last night."}
      - {id: thale-chair, ask: "Who is the observing chair set for?", about: [chair], against: [varga], says: "Professor Weil stood six feet four, and I am scarcely shorter. He has barred me from the dome since the spring."}
      - {id: thale-clocks, ask: "Can the seismograph's time be trusted?", about: [trace], says: "I regulate every clock and recording instrument on this summit. Not one is wrong by so much as a second."}
      - {id: thale-catalogue, ask: "What is the book that lay by the body?", about: [spectacles], says: "That volume is the Bonn star catalogue. I believe it has the smallest print in the entire library."}
      - {id: thale-meteorite, ask: "When did you last see the meteorite?", about: [meteorite], says: "I have protested for years at the use of a meteorite as a doorstop. I saw it in its place before supper."}
      - {id: thale-typewriter, ask: "Do you use the typewriter?", about: [scrap], says: "We possess one typewriter, in the library, and everybody uses it. I have written no private letter to Professor Weil."}
      - {id: thale-brandy, ask: "Did you drink brandy with Professor Weil?", about: [brandy], says: "Professor Weil offered me no brandy, last night or ever. There were no glasses out when I left the study."}
      - {id: thale-gain, ask: "Who gains by Professor Weil's death?", about: [will], against: [thale], says: "I inherit nothing under the will. I do expect to become director, which is a burden rather than a gain."}
      - {id: thale-keys, ask: "Who has the keys?", says: "I hold the only set of keys, and I have never had occasion to use them. Anyone may go anywhere."}
      - {id: thale-on-varga, ask: "What do you think of Ilse Varga?", says: "Ilse Varga is alarmingly able. I have observed that she yawns all morning and has chilblains on her fingers."}
      - {id: thale-on-kroll, ask: "What do you think of Berta Kroll?", clears: [kroll], says: "Berta Kroll is an entirely adequate cook. I consider her incapable of a base action."}
      - {id: thale-on-holm, ask: "What do you think of Anders Holm?", about: [medal, wireless-log], says: "Anders Holm is the Academy's hero, back from Greenland only this week. I find him agreeable, and punctual at his wireless."}
      - {id: thale-suspects, ask: "Whom do you suspect?", against: [varga], says: "I suspect Ilse Varga, with regret. Professor Weil worked her mercilessly and gave her no credit whatever."}
    machines:
      - name: dignity
        initial: lofty
        states:
          - {id: lofty, shown_as: thumbs in his waistcoat, acts: "grand, lecturing"}
          - {id: affronted, shown_as: pink about the ears, acts: "indignant, spluttering"}
          - {id: flustered, shown_as: winding his watch, acts: "nervous, over-explaining"}
          - {id: shaken, shown_as: sagging in his chair, acts: "deflated, almost humble"}
          - {id: flattered, shown_as: smoothing his beard, acts: gracious and expansive}
        transitions:
          - {from: "*", to: shaken, fact: secret_told}
          - {from: "*", to: affronted, fact: accused}
          - {from: "*", to: affronted, when: Someone insults Lucian Thale.}
          - {from: "*", to: flustered, when: Someone threatens Lucian Thale.}
          - {from: "*", to: flattered, when: Someone praises or comforts Lucian Thale.}
          - {from: [affronted, flustered, shaken], to: lofty, after: 5}

  - id: kroll
    name: Berta Kroll
    age: 60
    role: cook
    profile: A broad, brisk widow from the valley, floured to the elbows. She runs the house and everybody in it.
    style:
      - {manner: "Blunt, homely and scolding, with a quick tongue."}
      - {self_reference: this old cook}
    playable: true
    story: |
      Since the spring you have read the Professor his letters, kept the furniture in its place, and told everybody that he was never better. If anyone handed him a paper he stared at it and said that it was perfectly clear, and brought it to you at breakfast. At twenty to ten last night you heard him say it to somebody in the study.

      From half past ten until midnight you were beating Doctor Thale at cribbage, when the poor man should have been on duty. You heard a thump, and dealt again.

      He has left you a cottage for staying by his dying wife. You did not stay. You went to lie down, and she died alone. You are not going to fail that family twice.
    tasks:
      - text: Name whoever did it, and see them off the mountain.
        solve: true
        asks:
          - {to: holm, says: "Anders, you've not touched your breakfast. When did you last see the Professor?"}
          - {to: varga, says: "Ilse, child, did you have words with the Professor?"}
      - text: Find out what Doctor Thale has been up to with the Academy.
        uncover: [thale-charge]
        asks:
          - {to: thale, says: "Doctor, what was all that shouting? Have you been complaining to the Academy?"}
      - text: Let the family rest with its pride, and yours.
        conceal: [kroll-reader, kroll-helene]
        asks:
          - {to: player, says: "When can the poor man be decently buried?"}
    lines:
      unknown:
        - Nobody told the kitchen about that.
        - You might as well ask the kettle.
        - I don't know, and I won't make it up.
      denial:
        - Stuff and nonsense.
        - That's not so, and shame on whoever said it.
        - No. You can put that back where you found it.
      small_talk:
        - Well, that's as may be.
        - Go on, then. I'm listening.
        - Talk away. It costs nothing.
    knows:
      - {id: kroll-post, ask: "What is your work here?", says: "I have been cook and housekeeper here for twenty-four years. I came up from the valley when my husband died."}
      - {id: kroll-weil, ask: "What did you think of Professor Weil?", says: "Professor Weil was proud as a cat and would sooner starve than ask for the salt. I was very fond of him."}
      - id: kroll-helene
        ask: Were you with Helene Weil when she died?
        about: [will]
        says: I slipped away to sleep on the night Helene Weil died. She died alone, and I let her husband believe otherwise.
        against: [kroll]
        secret:
          cover: I nursed Professor Weil's wife Helene six years ago. I was alone with her on her last night and never left the bedside.
      - {id: kroll-niklas, ask: "Did you know Niklas Weil?", says: "I half raised Niklas Weil. His father has been waiting since spring for a proper report of how the boy died."}
      - id: kroll-reader
        ask: How was Professor Weil's health?
        about: [oculist-letter]
        says: 'Professor Weil was too blind to read, so I read for him. Handed any paper, he stared and bluffed: "Perfectly clear. It goes to the Academy in the morning."'
        clears: [kroll]
        secret:
          cover: There was nothing wrong with Professor Weil's health. I never had anything to do with his letters.
          until: {contradicted_by: [oculist-letter, varga-guided]}
          hint: Ask the cook about her master's health, when you have a medical opinion to set against hers.
      - {id: kroll-last-saw, at: "19:00-20:00", ask: "When did you last see Professor Weil?", says: "I last saw Professor Weil alive at supper, which I served from seven until eight. He cleared his plate."}
      - {id: kroll-dishes, at: "20:00-21:30", ask: "What did you do after supper?", says: "From eight until half past nine in the evening I was washing up and scrubbing the kitchen, alone."}
      - {id: kroll-quarrel, at: "20:15", ask: "Did anyone quarrel with Professor Weil?", against: [thale], says: "At a quarter past eight I heard Doctor Thale and Professor Weil shouting at each other in the study."}
      - {id: kroll-overheard, at: "21:40", ask: "Did you overhear anything at the study door?", says: 'Passing the study at twenty to ten, I heard Professor Weil tell somebody: "Perfectly clear. It goes to the Academy in the morning." Nobody answered.'}
      - {id: kroll-bread, at: "21:30-22:30", ask: "Where were you at ten last night?", says: "From half past nine until half past ten I took round the hot-water bottles and then set the bread."}
      - id: kroll-cards
        at: "22:30-00:00"
        ask: Where were you late last night?
        about: [cribbage]
        says: Doctor Thale played cribbage with me in the kitchen from half past ten until midnight, when he should have been on duty. Neither of us left.
        clears: [thale, kroll]
        secret:
          cover: From half past ten until midnight I was in my bed. Nobody came to the kitchen.
          until: {contradicted_by: [cribbage, thale-kitchen]}
          hint: Two people drank cocoa last night, and one of them says that she was in bed.
      - {id: kroll-thump, ask: "Did you hear the ladder fall?", about: [trace], says: "I heard an odd thump some time before midnight. I took it for snow sliding off the roof."}
      - {id: kroll-night, at: "00:00-05:30", ask: "What did you do after midnight?", says: "From midnight until I got up at half past five I was in my bed, alone and sleeping badly."}
      - {id: kroll-steps, at: "01:10", ask: "Was anyone about after midnight?", against: [varga], says: "At ten past one I heard light footsteps in the passage, and then Ilse Varga's door closing."}
      - {id: kroll-found, at: "06:00", ask: "How was the body found?", says: "I found the body at six, when I went to light the library stove. The lamp was burning, and I touched nothing."}
      - {id: kroll-spectacles, ask: "Where were the spectacles kept?", about: [spectacles], says: "Those spectacles lived in the drawer of the library table. It gave me a turn to see them on his nose."}
      - {id: kroll-meteorite, ask: "Where did the meteorite belong?", about: [meteorite], says: "I have stubbed my toe on that meteorite for years. It was gone from the library door this morning."}
      - {id: kroll-brandy, ask: "Who drank brandy with Professor Weil?", about: [brandy], says: "I put those brandy glasses away clean yesterday. Professor Weil only poured for people he was fond of."}
      - {id: kroll-typewriter, ask: "Do you use the typewriter?", about: [scrap], says: "I type the grocery orders on the library typewriter. When I have something to tell a person, I say it to their face."}
      - {id: kroll-will, ask: "What do you inherit?", about: [will], against: [kroll], says: "I gain a cottage in the valley by the will. Professor Weil told me so last month, and I told him not to be morbid."}
      - {id: kroll-keys, ask: "Who has the keys?", says: "I need no keys, for nothing is locked. Doctor Thale wears a bunch of them to feel important."}
      - {id: kroll-dome, ask: "Do you ever go up to the dome?", about: [plate, chair], says: "I never climb to the dome, with my knees. Professor Weil allowed no callers there while a plate was being taken."}
      - {id: kroll-on-varga, ask: "What do you think of Ilse Varga?", says: "Ilse Varga is a good girl who has been crying since dawn. I think a kind word would get more from her than any bullying."}
      - {id: kroll-on-thale, ask: "What do you think of Doctor Thale?", about: [telegram, door-plate], clears: [thale], says: "Doctor Thale is a silly, lonely man who wants his name on a door. I doubt he could kill a hen."}
      - {id: kroll-on-holm, ask: "What do you think of Anders Holm?", about: [medal, wireless-log], says: "Anders Holm is a lamb, and Professor Weil wanted to look his best for him. I can't get the man to eat since Greenland."}
      - {id: kroll-suspects, ask: "Whom do you suspect?", says: "I suspect whoever was in the study at twenty to ten. I only wish I had opened the door."}
    machines:
      - name: temper
        initial: bustling
        states:
          - {id: bustling, shown_as: wiping her hands, acts: brisk and chatty}
          - {id: boiling, shown_as: fists on her hips, acts: "loud, scolding"}
          - {id: fretful, shown_as: wringing her apron, acts: "worried, muttering"}
          - {id: shaken, shown_as: sitting down heavily, acts: "tearful, subdued"}
          - {id: motherly, shown_as: pouring you coffee, acts: warm and confiding}
        transitions:
          - {from: "*", to: shaken, fact: secret_told}
          - {from: "*", to: boiling, fact: accused}
          - {from: "*", to: boiling, when: Someone insults Berta Kroll.}
          - {from: "*", to: fretful, when: Someone threatens Berta Kroll.}
          - {from: "*", to: motherly, when: Someone praises or comforts Berta Kroll.}
          - {from: [boiling, fretful, shaken], to: bustling, after: 5}

clues:
  - id: spectacles
    name: Spectacles and an open book
    place: library
    text: The dead man wears his reading spectacles, clean and unbroken, hooked on over the blood. Somebody lit the lamp and laid his finger in a star catalogue, as if he fell while reading.
  - id: scrap
    name: A torn scrap of typescript
    place: library
    act: dusk
    after: varga-guided
    text: 'Behind the curtain: a bloodstained seat, and a corner torn off in a struggle. "...still breathing when I left. You thanked me for staying. I cannot say this to your face, so read..."'
    against: [holm, kroll]
  - id: plate
    name: Last night's photographic plate
    place: dome
    text: Logged from ten until one under the Professor's initials, and dated by the planets on it. Every star is a perfect point. Someone guided the telescope for three hours without a break.
  - id: chair
    name: The observing chair
    place: dome
    text: The chair is cranked high, to bring a very small person to the eyepiece. The Professor was six feet four. A hairpin, blue with ink, is caught in the cushion.
    against: [varga]
  - id: brandy
    name: Two brandy glasses and a pipe
    place: study
    text: Two glasses, still sticky from last night. Down the side of the visitor's chair is a walrus-ivory pipe, carved with a ship and the initials A. H.
    against: [holm]
  - id: will
    name: The Professor's will
    place: study
    text: 'Dictated last month. "My books and plates to Ilse Varga. My cottage to Berta Kroll, who stayed with my dying wife. My savings to Anders Holm, who stayed with my dying son."'
    against: [varga, kroll]
  - id: cribbage
    name: A cribbage score
    place: kitchen
    text: 'Two cocoa cups, and a score sheet with yesterday''s date, fussily timed: "Commenced 22:30, concluded 00:00. Mrs Kroll five games, Doctor Thale nil."'
    clears: [thale, kroll]
  - id: door-plate
    name: A new brass door plate
    place: transit room
    text: It lies wrapped in a scarf, lovingly polished, and reads DR LUCIAN THALE, DIRECTOR. The engraver's bill is three weeks old.
    against: [thale]
  - id: oculist-letter
    name: A letter from an oculist
    place: transit room
    act: afternoon
    after: thale-charge
    text: '"Professor: Mrs Kroll will read you this, as usual. You can still get about, but since spring you have been too blind for print or stars. Whoever takes your plates, let her have the credit."'
  - id: telegram
    name: A telegram from the Academy
    place: wireless hut
    text: 'The file copy, dated yesterday: "TO THALE. YOUR CHARGE AGAINST DIRECTOR MOST GRAVE. PRODUCE PROOF BY FRIDAY OR RESIGN."'
    against: [thale]
  - id: wireless-log
    name: The wireless log
    place: wireless hut
    text: Anders Holm exchanged weather reports with the valley from midnight until six, never silent for five minutes. The valley operator has confirmed every entry.
    clears: [holm]
  - id: meteorite
    name: An iron meteorite
    place: cellar
    text: The library doorstop, as big as two fists, has been pushed deep into the coal. Blood and white hairs cling to its pitted side.
  - id: medal
    name: A medal in the ashes
    place: cellar
    text: 'The Academy''s gold medal lies in the ash bin, under two days of cinders. It is engraved: "To Anders Holm, for fidelity. Greenland, 1931."'
    against: [holm]
  - id: trace
    name: The seismograph trace
    place: cellar
    after: thale-kitchen
    text: Under the dust cover, the needle drew a level line all night, except once. At 23:20 something as heavy as an iron ladder struck the library floor overhead.
    against: [holm]
  - id: surgeon
    name: The police surgeon's note
    act: afternoon
    text: '"Two blows from something round, while he was sitting down. His right hand was forced open afterwards. The room was so cold that I can only say: between ten and three."'
  - id: dynamo
    name: The dynamo
    place: wireless hut
    act: dusk
    after: [trace, scrap]
    text: You go to charge the batteries for your own report, and the dynamo will not turn. Its fuel pipe is plugged with ice several days old.
    against: [holm]

acts:
  - id: morning
    title: First Light
    opening: The car sways away down its wire, and the silence closes behind it. The sky is so dark a blue that you look for stars. Four people are waiting in the kitchen, and have clearly agreed on nothing.
  - id: afternoon
    title: Proper Motion
    opening: The police surgeon has come up, been sick, written a note and gone down. Meltwater ticks from the eaves. Across the yard the transit room clock strikes one, with a curiously muffled note.
    when: [thale-charge]
    after_turns: 16
  - id: dusk
    title: Averted Vision
    opening: The valley fills with shadow, and the last car is on its way. Astronomers say that a faint star is best seen by looking a little to one side of it. There is time for another look at the library and the wireless hut.
    when: [varga-guided]
    after_turns: 20

quiz:
  - ask: When did the ladder fall?
    answer: At twenty past eleven
    others: [At twenty to ten, Just after midnight, Just after one]
  - ask: Who guided the great telescope last night?
    answer: Ilse Varga
    others: [Professor Weil, Doctor Thale, Nobody but the clockwork]
  - ask: What do the spectacles show about the murderer?
    answer: The murderer believed that the Professor could read
    others: [The murderer wished to mock the Professor's blindness, The murderer had interrupted the Professor at his book, The murderer knew the library better than anyone]
    points: 2
  - ask: What did the Professor mean by "It goes to the Academy in the morning"?
    answer: Nothing, for he said it of any paper that he was handed
    others: [That he would have his visitor disgraced, That he had made up his mind to resign, That he would give his assistant her due]
    points: 2
  - ask: What were the typed sheets?
    answer: A confession about a death in Greenland
    others: [A confession about a death at the observatory, A charge that the director was unfit, A claim to the discovery of a comet]

solution:
  culprit: holm
  rests_on: [spectacles, plate, kroll-overheard, thale-kitchen, trace, thale-charge, oculist-letter, varga-guided, kroll-reader, scrap, holm-visit]
  evidence: [spectacles, scrap, holm-visit, holm-books, holm-away, kroll-reader, kroll-overheard, oculist-letter, trace, dynamo, brandy]
  method:
    answer: He was struck with the doorstop as he sat in the dark, and a fall was staged
    others:
      - He was struck with the doorstop as he read by the lamp, and a fall was staged
      - He was struck at the telescope, and carried down to the library
      - The ladder was pulled from under him, and he was finished off on the floor
  motive:
    answer: To take back a confession, for fear that he would publish it
    others:
      - To take his place, before the Academy could demand a resignation
      - To be revenged for years of work that he had passed off as his own
      - To secure a legacy, before he could alter his will
  explanation: |
    The great astronomer was blind, and three people knew it. Ilse Varga took his plates. Berta Kroll read his letters. Doctor Thale had stolen the proof.

    So the dome log never showed that Weil was alive at one. The ladder fell at 23:20, when Ilse could not leave the eyepiece and Thale was losing at cribbage to Berta. Card players may lie for each other. But neither would have hooked reading spectacles on a blind man, or written him what they dared not say aloud. Only one person could have made both mistakes: Anders Holm, four days home from Greenland, the friend from whom Weil most wanted it hidden.

    Holm had not stayed with Niklas. He had taken the sledge and left the boy breathing. Unable to bear the father's gratitude, he typed a confession, carried it to the study, and watched Weil's eyes travel down every line. Weil took it for the expedition report, and said what he always said. "Perfectly clear. It goes to the Academy in the morning."

    Holm had been ready for rage, but not for public ruin. After eleven he crept in to steal the pages back, and found Weil behind the library curtain, holding them in the dark. He begged. Weil, too proud to ask what they said, held on. Holm picked up the meteorite. Afterwards he staged a reader's fall, and Ilse's loyal forgery in the log gave him an alibi he never understood.

    He killed his oldest friend for what he had read. Casimir Weil had not read a word since spring, and died believing that his son had not been alone.
