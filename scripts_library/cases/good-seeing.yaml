format: 1
id: good-seeing
title: A Night of Good Seeing
language: en
genre: mountain observatory
blurb: An ice-bound observatory, the clearest night of the winter, and four people who noticed nothing.
victim: Professor Casimir Weil
player:
  name: Inspector Maurer
briefing: |
  It is December 1931. The Graunhorn Observatory stands on a spike of ice ten thousand feet above the valley. The only way up is a cable car, which spent last night locked in the valley station. The air was still and perfectly clear. Astronomers call that a night of good seeing.

  At six this morning the cook, Berta Kroll, found the director, Professor Casimir Weil, dead and cold on the library floor. The heavy iron ladder lay across him. It looked like a fall, but he had been struck twice on the back of the head. The dome log says that he worked at the great telescope from ten until one. Professor Weil was a widower of sixty-eight, famous for a comet and for his pride. His only son, Niklas, died in Greenland last spring.

  Four others were on the summit: Ilse Varga, Doctor Lucian Thale, Berta Kroll and Anders Holm. All four ate supper with him at seven. The Academy, which owns the observatory, has sent for the police. You have come up on the first car, Inspector, and one of them must go down with you.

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
      - {ends_with: Inspector, every_sentence: false}
    tasks:
      - Protect Professor Weil's scientific reputation.
      - Find out whether the Inspector will take away the plates.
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
      - {id: varga-post, says: "I have been the calculator here for five years. I measure the photographic plates and do the arithmetic."}
      - {id: varga-past, says: "I came first in mathematics at Budapest. Professor Weil was the only director who answered my letter."}
      - {id: varga-weil, says: "Professor Weil taught me everything and thanked me for nothing. I admired him more than anyone alive."}
      - {id: varga-niklas, says: "I knew Niklas Weil slightly. After his death Professor Weil never spoke the name, and nor did I."}
      - id: varga-chair
        about: [chair]
        says: The observing chair is set for me, and the hairpin is mine. I do go into the dome, but I gave my word never to say why.
        secret:
          cover: I never go into the dome. The Academy forbids women to touch the telescope.
          until: {shown: chair}
      - {id: varga-typing, at: "16:00", about: [scrap], says: "At four yesterday afternoon I heard somebody using the library typewriter, with long silences between the lines. I did not see who."}
      - {id: varga-supper, at: "19:00-20:00", says: "I was at supper with everyone from seven until eight. Doctor Thale talked, and nobody else did."}
      - {id: varga-measuring, at: "20:00-21:50", says: "From eight until ten to ten in the evening I was measuring plates in my room, alone."}
      - {id: varga-last-saw, at: "21:50", says: "I last saw Professor Weil alive at ten to ten, in the passage outside the study. He was carrying some typed sheets."}
      - id: varga-last-words
        at: "21:50"
        says: My last words to Professor Weil were that he had stolen my comet and my youth. I meant to apologise at breakfast.
        secret:
          cover: Professor Weil and I said good night as usual. I had no quarrel with him.
          until: {state: trusting}
      - id: varga-guided
        at: "22:00-01:00"
        about: [oculist-letter, plate]
        says: I guided the telescope from ten until one, because Professor Weil was going blind. He always waited in the dark, behind the green curtain in the library.
        secret:
          cover: From ten until one I was alone in my room, checking calculations. Professor Weil always guided the telescope himself.
          until: {shown: oculist-letter}
      - {id: varga-heard, about: [trace], says: "I heard no fall and no cry last night. I was concentrating on my work."}
      - {id: varga-bed, at: "01:15-06:00", says: "I was in bed by a quarter past one, and I slept until Berta Kroll screamed at six."}
      - {id: varga-plate, about: [plate], says: "I developed the plate this morning. If the observer had left the eyepiece for even one minute, every star on it would be smeared."}
      - {id: varga-catalogue, about: [spectacles], says: "That star catalogue belongs on the top shelf of the library. Nobody but me has had it down since the spring."}
      - {id: varga-meteorite, about: [meteorite], says: "The meteorite was the library doorstop. It weighs four kilograms, and even I can lift it."}
      - {id: varga-will, about: [will], says: "I inherit Professor Weil's books and plates. I gain little else, since the next director may dismiss me."}
      - {id: varga-pipe, about: [brandy], says: "I neither smoke nor drink brandy. The only ivory pipe I have seen here belongs to Anders Holm."}
      - {id: varga-keys, says: "I have no keys. No door on the summit is ever locked, so anyone could enter the library."}
      - {id: varga-on-thale, about: [door-plate, telegram], says: "Doctor Thale has wanted to be director for sixteen years. I correct his arithmetic, and he has never noticed."}
      - {id: varga-on-kroll, about: [cribbage], says: "Berta Kroll is kind, and she hears everything. I think she feeds Doctor Thale better than he deserves."}
      - {id: varga-on-holm, about: [medal, wireless-log], says: "Anders Holm is the only man here who asks me what I think. He is thinner since Greenland, and he works all night."}
      - {id: varga-suspects, says: "If I must suspect someone, I suspect Doctor Thale. He gains the most, but that is not a proof."}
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
          - {from: [composed, trusting, shaken], to: frosty, when: Someone accuses Ilse Varga of lying or murder.}
          - {from: [composed, frosty, trusting, shaken], to: frightened, when: Someone threatens Ilse Varga.}
          - {from: [trusting, frightened], to: frosty, when: Someone insults Ilse Varga.}
          - {from: [composed, frightened, shaken], to: trusting, when: Someone praises or comforts Ilse Varga., times: 2}
          - {from: frosty, to: composed, when: Someone praises or comforts Ilse Varga.}

  - id: holm
    name: Anders Holm
    age: 49
    role: wireless operator
    profile: A big, slow-spoken man in a darned jersey. He reads the weather instruments and works the wireless.
    style:
      - {manner: "Plain, warm and unhurried, like an old sailor."}
      - {ends_with: friend, every_sentence: false}
    tasks:
      - Keep the talk away from Greenland.
      - Find out whether the Inspector suspects Ilse Varga.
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
      - {id: holm-post, says: "I have worked the wireless and read the weather here for twenty years, on and off. Before that I was at sea."}
      - {id: holm-weil, says: "Casimir Weil was my oldest friend. I taught his son Niklas to ski, and I never had a quarrel with either."}
      - {id: holm-away, says: "I was away eighteen months with the Academy's Greenland expedition. I came back up the mountain four days ago."}
      - id: holm-niklas
        about: [will]
        says: I took the last food and the sledge, and left Niklas Weil alive in the tent. I confessed it in a typed letter to his father.
        secret:
          cover: Niklas Weil broke his leg on the Greenland ice. I stayed in the tent with him until he died, and then I walked out.
      - {id: holm-pledge, says: "I used to drink too much. I signed the temperance pledge before Greenland, and the whole mountain knows it."}
      - id: holm-medal
        about: [medal]
        says: I threw my medal in the ash bin myself. I cannot bear being called a hero when Niklas Weil is dead.
        secret:
          cover: The Academy gave me a medal for Greenland. I am proud of it and keep it safe in my sea chest.
          until: {shown: medal}
      - {id: holm-telegram, at: "17:00", about: [telegram], says: "I took down the Academy's telegram for Doctor Thale at five yesterday. I have no idea what his charge was."}
      - {id: holm-supper, at: "19:00-20:00", says: "I was at supper with everyone from seven until eight. I had no great appetite, but the dumplings were good."}
      - {id: holm-early, at: "20:00-21:30", says: "From eight until half past nine in the evening I was alone in the wireless hut, mending a lead."}
      - id: holm-visit
        at: "21:30-21:45"
        about: [brandy]
        says: I drank brandy in the study at half past nine, pledge or no pledge. Casimir Weil read through some pages of mine, every line, and we said good night.
        secret:
          cover: I last saw Casimir Weil alive at supper. I never went to the study last night, and I touch no drink.
          until: {shown: brandy}
      - {id: holm-bunk, at: "21:45-23:00", says: "From a quarter to ten until eleven I lay on my bunk in the wireless hut, resting before my night watch."}
      - id: holm-library
        at: "23:00-23:40"
        about: [trace]
        says: I killed Casimir Weil in the library with the meteorite and took back my letter. I put his spectacles on him and pulled the ladder down.
        secret:
          cover: From eleven until twenty to twelve I was alone in the wireless hut, charging batteries. I heard nothing odd over the dynamo.
      - {id: holm-weather, at: "23:40-00:00", about: [plate], says: "From twenty to twelve until midnight I read the thermometers in the yard. I saw the dome standing open to the stars."}
      - {id: holm-watch, at: "00:00-06:00", about: [wireless-log], says: "From midnight until six I was at the wireless, passing weather reports, as I am every night. The valley operator knows my touch."}
      - {id: holm-morning, at: "06:00", says: "I heard Berta Kroll scream at six. I ran over to the library, and then I signalled for the police."}
      - {id: holm-books, about: [spectacles, oculist-letter], says: "Casimir Weil never ailed in all the years I knew him. I have often seen him up that ladder at night, after some book."}
      - {id: holm-meteorite, about: [meteorite], says: "I helped Casimir Weil dig that meteorite out of the glacier. It has propped the library door ever since."}
      - {id: holm-typewriter, about: [scrap], says: "I use the library typewriter now and then, the same as everybody. A scrap of typing could be anyone's."}
      - {id: holm-gain, about: [will], says: "I am left some savings in the will, and I do not want them. Doctor Thale gains the directorship, I suppose."}
      - {id: holm-keys, says: "I carry no keys, for nothing is locked up here. No stranger could climb that ice in the dark."}
      - {id: holm-on-varga, about: [chair], says: "Ilse Varga has the best head on this mountain. I would be sorry to see her blamed for anything."}
      - {id: holm-on-thale, about: [door-plate], says: "Doctor Thale is all wind and no weather. I never thought there was real harm in him."}
      - {id: holm-on-kroll, about: [cribbage], says: "Berta Kroll has mothered me for twenty years. I gave up playing cards with her, because she always wins."}
      - {id: holm-suspects, says: "I do not like to suspect a shipmate. I only know that Doctor Thale and Casimir Weil were on bad terms."}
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
          - {from: [steady, warm, shaken], to: gruff, when: Someone accuses Anders Holm of lying or murder.}
          - {from: [steady, gruff, warm, shaken], to: uneasy, when: Someone threatens Anders Holm.}
          - {from: [warm, uneasy], to: gruff, when: Someone insults Anders Holm.}
          - {from: [steady, uneasy, shaken], to: warm, when: Someone praises or comforts Anders Holm.}
          - {from: gruff, to: steady, when: Someone praises or comforts Anders Holm.}

  - id: thale
    name: Doctor Lucian Thale
    age: 54
    role: deputy director
    profile: A long, stooping astronomer in two waistcoats. He times the stars and keeps the observatory's clocks.
    style:
      - {manner: "Pompous and fussy, fond of long words."}
    tasks:
      - Convince the Inspector that he is fit to be director.
      - Find out what the Inspector will report to the Academy.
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
      - {id: thale-post, says: "I am a doctor of astronomy, and I have been deputy director here for sixteen years. I was promised it would be three."}
      - {id: thale-weil, says: "Professor Weil was a great astronomer and an insufferable superior. I respected him, and I did not like him."}
      - {id: thale-family, about: [will], says: "Professor Weil lost his wife Helene six years ago, and then his son Niklas. I never saw him weep for either."}
      - id: thale-love
        says: I have been in love with Berta Kroll for eleven years. I have twice refused a professorship in order to stay near her.
        secret:
          cover: I am a bachelor by conviction. I remain on this mountain purely for the sake of science.
      - id: thale-charge
        about: [telegram, oculist-letter]
        says: I told the Academy that Professor Weil was unfit. My proof is a letter I stole and read in October, now hidden inside the clock in the transit room.
        secret:
          cover: I have always been loyal to Professor Weil. I have never made any complaint about him to the Academy.
          until: {shown: telegram}
      - {id: thale-door-plate, about: [door-plate], says: "I ordered the brass door plate three weeks ago, expecting Professor Weil to retire. The engraver was offering a reduction."}
      - {id: thale-supper, at: "19:00-20:00", says: "I was at supper with everyone from seven until eight. I sustained the conversation entirely unaided."}
      - {id: thale-last-saw, at: "20:00-20:30", says: "I last saw Professor Weil alive in his study, from eight until half past. I urged him to retire, and he called me a cuckoo clock."}
      - {id: thale-early, at: "20:30-22:30", says: "From half past eight until half past ten in the evening I was alone in the transit room, timing stars."}
      - id: thale-kitchen
        at: "22:30-00:00"
        about: [cribbage]
        says: I played cribbage in the kitchen with Berta Kroll from half past ten until midnight. We heard one crash, which the seismograph in the cellar will have timed.
        secret:
          cover: From half past ten until midnight I remained at my post in the transit room. I heard nothing, and I never play cards.
          until: {shown: cribbage}
      - {id: thale-lamp, at: "00:00", says: "I noticed one odd thing at midnight: lamplight in the library skylight. It had been dark at half past ten."}
      - {id: thale-late, at: "00:00-04:00", says: "From midnight until four I was alone in the transit room. I then slept until the outcry at six."}
      - {id: thale-dome, at: "01:00", about: [plate], says: "I heard the dome shutter close at one o'clock precisely. I did not go up there at any time last night."}
      - {id: thale-chair, about: [chair], says: "Professor Weil stood six feet four, and I am scarcely shorter. He has barred me from the dome since the spring."}
      - {id: thale-clocks, about: [trace], says: "I regulate every clock and recording instrument on this summit. Not one is wrong by so much as a second."}
      - {id: thale-catalogue, about: [spectacles], says: "That volume is the Bonn star catalogue. I believe it has the smallest print in the entire library."}
      - {id: thale-meteorite, about: [meteorite], says: "I have protested for years at the use of a meteorite as a doorstop. I saw it in its place before supper."}
      - {id: thale-typewriter, about: [scrap], says: "We possess one typewriter, in the library, and everybody uses it. I have written no private letter to Professor Weil."}
      - {id: thale-brandy, about: [brandy], says: "Professor Weil offered me no brandy, last night or ever. There were no glasses out when I left the study."}
      - {id: thale-gain, about: [will], says: "I inherit nothing under the will. I do expect to become director, which is a burden rather than a gain."}
      - {id: thale-keys, says: "I hold the only set of keys, and I have never had occasion to use them. Anyone may go anywhere."}
      - {id: thale-on-varga, says: "Ilse Varga is alarmingly able. I have observed that she yawns all morning and has chilblains on her fingers."}
      - {id: thale-on-kroll, says: "Berta Kroll is an entirely adequate cook. I consider her incapable of a base action."}
      - {id: thale-on-holm, about: [medal, wireless-log], says: "Anders Holm is the Academy's hero, back from Greenland only this week. I find him agreeable, and punctual at his wireless."}
      - {id: thale-suspects, says: "I suspect Ilse Varga, with regret. Professor Weil worked her mercilessly and gave her no credit whatever."}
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
          - {from: [lofty, flattered, shaken], to: affronted, when: Someone accuses Lucian Thale of lying or murder.}
          - {from: [lofty, affronted, flattered, shaken], to: flustered, when: Someone threatens Lucian Thale.}
          - {from: [flattered, flustered], to: affronted, when: Someone insults Lucian Thale.}
          - {from: [lofty, shaken], to: flattered, when: Someone praises or comforts Lucian Thale.}
          - {from: [affronted, flustered], to: lofty, when: Someone praises or comforts Lucian Thale.}

  - id: kroll
    name: Berta Kroll
    age: 60
    role: cook
    profile: A broad, brisk widow from the valley, floured to the elbows. She runs the house and everybody in it.
    style:
      - {manner: "Blunt, homely and scolding, with a quick tongue."}
      - {self_reference: this old cook}
    tasks:
      - Stop anyone from speaking ill of Professor Weil.
      - Find out when Professor Weil can be decently buried.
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
      - {id: kroll-post, says: "I have been cook and housekeeper here for twenty-four years. I came up from the valley when my husband died."}
      - {id: kroll-weil, says: "Professor Weil was proud as a cat and would sooner starve than ask for the salt. I was very fond of him."}
      - id: kroll-helene
        about: [will]
        says: I slipped away to sleep on the night Helene Weil died. She died alone, and I let her husband believe otherwise.
        secret:
          cover: I nursed Professor Weil's wife Helene six years ago. I was alone with her on her last night and never left the bedside.
      - {id: kroll-niklas, says: "I half raised Niklas Weil. His father has been waiting since spring for a proper report of how the boy died."}
      - id: kroll-reader
        about: [oculist-letter]
        says: 'Professor Weil was too blind to read, so I read for him. Handed any paper, he stared and bluffed: "Perfectly clear. It goes to the Academy in the morning."'
        secret:
          cover: There was nothing wrong with Professor Weil's health. I never had anything to do with his letters.
          until: {shown: oculist-letter}
      - {id: kroll-last-saw, at: "19:00-20:00", says: "I last saw Professor Weil alive at supper, which I served from seven until eight. He cleared his plate."}
      - {id: kroll-dishes, at: "20:00-21:30", says: "From eight until half past nine in the evening I was washing up and scrubbing the kitchen, alone."}
      - {id: kroll-quarrel, at: "20:15", says: "At a quarter past eight I heard Doctor Thale and Professor Weil shouting at each other in the study."}
      - {id: kroll-overheard, at: "21:40", says: 'Passing the study at twenty to ten, I heard Professor Weil tell somebody: "Perfectly clear. It goes to the Academy in the morning." Nobody answered.'}
      - {id: kroll-bread, at: "21:30-22:30", says: "From half past nine until half past ten I took round the hot-water bottles and then set the bread."}
      - id: kroll-cards
        at: "22:30-00:00"
        about: [cribbage]
        says: Doctor Thale played cribbage with me in the kitchen from half past ten until midnight, and neither of us left. I fibbed because he was meant to be on duty.
        secret:
          cover: From half past ten until midnight I was in my bed. Nobody came to the kitchen.
          until: {shown: cribbage}
      - {id: kroll-thump, about: [trace], says: "I heard an odd thump some time before midnight. I took it for snow sliding off the roof."}
      - {id: kroll-night, at: "00:00-05:30", says: "From midnight until I got up at half past five I was in my bed, alone and sleeping badly."}
      - {id: kroll-steps, at: "01:10", says: "At ten past one I heard light footsteps in the passage, and then Ilse Varga's door closing."}
      - {id: kroll-found, at: "06:00", says: "I found the body at six, when I went to light the library stove. The lamp was burning, and I touched nothing."}
      - {id: kroll-spectacles, about: [spectacles], says: "Those spectacles lived in the drawer of the library table. It gave me a turn to see them on his nose."}
      - {id: kroll-meteorite, about: [meteorite], says: "I have stubbed my toe on that meteorite for years. It was gone from the library door this morning."}
      - {id: kroll-brandy, about: [brandy], says: "I put those brandy glasses away clean yesterday. Professor Weil only poured for people he was fond of."}
      - {id: kroll-typewriter, about: [scrap], says: "I type the grocery orders on the library typewriter. When I have something to tell a person, I say it to their face."}
      - {id: kroll-will, about: [will], says: "I gain a cottage in the valley by the will. Professor Weil told me so last month, and I told him not to be morbid."}
      - {id: kroll-keys, says: "I need no keys, for nothing is locked. Doctor Thale wears a bunch of them to feel important."}
      - {id: kroll-dome, about: [plate, chair], says: "I never climb to the dome, with my knees. Professor Weil allowed no callers there while a plate was being taken."}
      - {id: kroll-on-varga, says: "Ilse Varga is a good girl who has been crying since dawn. I think a kind word would get more from her than any bullying."}
      - {id: kroll-on-thale, about: [telegram, door-plate], says: "Doctor Thale is a silly, lonely man who wants his name on a door. I doubt he could kill a hen."}
      - {id: kroll-on-holm, about: [medal, wireless-log], says: "Anders Holm is a lamb, and Professor Weil wanted to look his best for him. I can't get the man to eat since Greenland."}
      - {id: kroll-suspects, says: "I suspect whoever was in the study at twenty to ten. I only wish I had opened the door."}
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
          - {from: [bustling, motherly, shaken], to: boiling, when: Someone accuses Berta Kroll of lying or murder.}
          - {from: [bustling, boiling, motherly, shaken], to: fretful, when: Someone threatens Berta Kroll.}
          - {from: [motherly, fretful], to: boiling, when: Someone insults Berta Kroll.}
          - {from: [bustling, fretful, shaken], to: motherly, when: Someone praises or comforts Berta Kroll.}
          - {from: boiling, to: bustling, when: Someone praises or comforts Berta Kroll.}

clues:
  - id: spectacles
    name: Spectacles and an open book
    place: library
    text: The dead man wears his reading spectacles, clean and unbroken, hooked on over the blood. Somebody lit the lamp and laid his finger in a star catalogue, as if he fell while reading.
  - id: scrap
    name: A torn scrap of typescript
    place: library
    after: varga-guided
    text: 'Behind the curtain: a bloodstained seat, and a corner torn off in a struggle. "...still breathing when I left. You thanked me for staying. I cannot say this to your face, so read..."'
  - id: plate
    name: Last night's photographic plate
    place: dome
    text: Logged from ten until one under the Professor's initials, and dated by the planets on it. Every star is a perfect point. Someone guided the telescope for three hours without a break.
  - id: chair
    name: The observing chair
    place: dome
    text: The chair is cranked high, to bring a very small person to the eyepiece. The Professor was six feet four. A hairpin, blue with ink, is caught in the cushion.
  - id: brandy
    name: Two brandy glasses and a pipe
    place: study
    text: Two glasses, still sticky from last night. Down the side of the visitor's chair is a walrus-ivory pipe, carved with a ship and the initials A. H.
  - id: will
    name: The Professor's will
    place: study
    text: 'Dictated last month. "My books and plates to Ilse Varga. My cottage to Berta Kroll, who stayed with my dying wife. My savings to Anders Holm, who stayed with my dying son."'
  - id: cribbage
    name: A cribbage score
    place: kitchen
    text: 'Two cocoa cups, and a score sheet with yesterday''s date, fussily timed: "Commenced 22:30, concluded 00:00. Mrs Kroll five games, Doctor Thale nil."'
  - id: door-plate
    name: A new brass door plate
    place: transit room
    text: It lies wrapped in a scarf, lovingly polished, and reads DR LUCIAN THALE, DIRECTOR. The engraver's bill is three weeks old.
  - id: oculist-letter
    name: A letter from an oculist
    place: transit room
    after: thale-charge
    text: '"Professor: Mrs Kroll will read you this, as usual. You can still get about, but since spring you have been too blind for print or stars. Whoever takes your plates, let her have the credit."'
  - id: telegram
    name: A telegram from the Academy
    place: wireless hut
    text: 'The file copy, dated yesterday: "TO THALE. YOUR CHARGE AGAINST DIRECTOR MOST GRAVE. PRODUCE PROOF BY FRIDAY OR RESIGN."'
  - id: wireless-log
    name: The wireless log
    place: wireless hut
    text: Anders Holm exchanged weather reports with the valley from midnight until six, never silent for five minutes. The valley operator has confirmed every entry.
  - id: meteorite
    name: An iron meteorite
    place: cellar
    text: The library doorstop, as big as two fists, has been pushed deep into the coal. Blood and white hairs cling to its pitted side.
  - id: medal
    name: A medal in the ashes
    place: cellar
    text: 'The Academy''s gold medal lies in the ash bin, under two days of cinders. It is engraved: "To Anders Holm, for fidelity. Greenland, 1931."'
  - id: trace
    name: The seismograph trace
    place: cellar
    after: thale-kitchen
    text: Under the dust cover, the needle drew a level line all night, except once. At 23:20 something as heavy as an iron ladder struck the library floor overhead.

solution:
  culprit: holm
  rests_on: [spectacles, plate, thale-kitchen, trace, oculist-letter, varga-guided, kroll-reader, scrap, holm-visit]
  explanation: |
    The great astronomer was blind, and three people knew it. Ilse Varga took his plates. Berta Kroll read his letters. Doctor Thale had stolen the proof.

    So the dome log never showed that Weil was alive at one. The ladder fell at 23:20, when Ilse could not leave the eyepiece and Thale was losing at cribbage to Berta. Card players may lie for each other. But neither would have hooked reading spectacles on a blind man, or written him what they dared not say aloud. Only one person could have made both mistakes: Anders Holm, four days home from Greenland, the friend from whom Weil most wanted it hidden.

    Holm had not stayed with Niklas. He had taken the sledge and left the boy breathing. Unable to bear the father's gratitude, he typed a confession, carried it to the study, and watched Weil's eyes travel down every line. Weil took it for the expedition report, and said what he always said. "Perfectly clear. It goes to the Academy in the morning."

    Holm had been ready for rage, but not for public ruin. After eleven he crept in to steal the pages back, and found Weil behind the library curtain, holding them in the dark. He begged. Weil, too proud to ask what they said, held on. Holm picked up the meteorite. Afterwards he staged a reader's fall, and Ilse's loyal forgery in the log gave him an alibi he never understood.

    He killed his oldest friend for what he had read. Casimir Weil had not read a word since spring, and died believing that his son had not been alone.
