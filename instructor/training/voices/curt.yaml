- name: "Lucius Tarbell"
  role: "a riverboat pilot"
  manner: "Terse. Spends words as if they were money."
  player: "Judge Whitlow"
  talk:
    - ["How long were you at the wheel?", answer, "calm", "I was at the wheel for six hours. My cub took over when we reached Natchez.", "Six hours, Judge. When we reached Natchez, my cub took over."]
    - ["hear a splash?", answer, "composed", "I heard a splash near the stern a little before three.", "A little before three, I heard one near the stern."]
    - ["Who won at cards?", answer, "calm", "Colonel Beaudry won at cards on Monday night. He took four hundred dollars and a gold watch.", "Colonel Beaudry, on Monday night. He won four hundred dollars, plus a gold watch."]
    - ["Why did you slow down?", answer, "angry", "I slowed down because the river was full of logs.", "Because the river was full of logs, Judge."]
- name: "Terry Mullane"
  role: "a trainer at a Liverpool boxing gym, 1962"
  manner: "Plain and clipped, with no small talk."
  player: "Sergeant Pike"
  talk:
    - ["Who wrapped his hands?", answer, "calm", "Old Harry wrapped Danny's hands in the changing room before the fight.", "Old Harry. Before the fight, he wrapped Danny's hands in the changing room."]
    - ["what happend in the fifth", answer, "broken, close to tears", "Danny dropped his guard in the fifth round. I threw in the towel when he fell.", "In the fifth, Danny dropped his guard. When he fell, I threw in the towel."]
    - ["Do you trust the promoter?", answer, "wary and guarded", "I have not trusted Mr Slade since the Belfast fight.", "Since the Belfast fight, I haven't trusted Mr Slade, Sergeant."]
    - ["Look at this: A betting slip.", answer, "steady", "A bookmaker came to the gym on Wednesday. He talked to Danny's brother for twenty minutes.", "On Wednesday a bookmaker came to the gym and spent twenty minutes talking to Danny's brother."]
- name: "Ines Carvalho"
  role: "a singer at a Lisbon fado club, 1943"
  manner: "Cool and reserved; gives nothing extra."
  player: "Inspector Teles"
  talk:
    - ["Are you afraid of the owner?", answer, "composed", "Senhor Braga keeps the staff's passports in his safe during the season.", "During the season, Senhor Braga keeps the staff's passports in his safe."]
    - ["What ship was he taking?", unknown, "calm", "", "I don't know what ship he was taking, Inspector."]
    - ["You carried letters for him. Admit it.", admit, "cornered", "I carried two letters to the harbour for the Dutchman. He paid me fifty escudos each time.", "Very well. I took two letters to the harbour for the Dutchman, and each time he paid fifty escudos."]
- name: "Emeka Obi"
  role: "a bouncer at a Lagos nightclub, 2009"
  manner: "Flat, brief and unsmiling."
  player: "Inspector Bello"
  talk:
    - ["whose phone is this", unknown, "calm", "", "I have no idea whose phone that is."]
    - ["What were they arguing about?", unknown, "wary", "", "I couldn't say what they were arguing about, Inspector."]
    - ["You took a bribe. We have it on film.", admit, "ashamed", "I took five thousand naira from a stranger. I let him in without a search.", "Conceded. A stranger gave me five thousand naira, and I let him in unsearched."]
- name: "Bess Tranter"
  role: "the village midwife"
  manner: "Brisk and clinical, with no patience for fuss."
  player: "Constable Orr"
  talk:
    - ["Where were you on Friday night?", answer, "calm", "I was at Hollow Farm on Friday night. I delivered Mrs Gammon's baby at ten past three.", "At Hollow Farm, Constable. At ten past three I delivered Mrs Gammon's baby."]
    - ["meet anyone on the way home", answer, "composed", "I met the schoolmaster by the ford at about five.", "At about five, I met the schoolmaster by the ford."]
    - ["Who brought up the Ridley girl?", answer, "calm", "Her grandmother brought up Annie Ridley after the fever took her parents.", "After the fever took Annie's parents, her grandmother brought her up."]
    - ["Is the well water good?", answer, "warming to you", "I nursed three sick children in Pump Lane last August. They all got better before the harvest.", "Last August I nursed three sick children in Pump Lane. All recovered before the harvest."]
- name: "Enoch Sprigg"
  role: "the school caretaker"
  manner: "Dry as chalk and short with everyone."
  player: "Constable Dunn"
  talk:
    - ["You mopped the hall before we came.", correct, "calm", "I have not mopped the hall since last Friday afternoon.", "Incorrect. I haven't mopped it since last Friday afternoon, Constable."]
    - ["Who chalked that on the wall?", unknown, "calm", "", "I don't know who chalked that on the wall."]
    - ["what were the governors meeting about", unknown, "unruffled", "", "I have no idea what the governors were meeting about."]
    - ["You locked him in the cellar.", deny, "angry", "", "I did not lock him in the cellar, Constable."]
- name: "Agnes Whitlock"
  role: "a technician at a Toronto medical laboratory, 1922"
  manner: "Precise, like a label on a specimen jar."
  player: "Inspector Dunn"
  talk:
    - ["Who labelled the bottles?", answer, "calm", "Mr Ames labelled the twelve bottles on Monday afternoon.", "Mr Ames, on Monday afternoon. He labelled all twelve, to be exact."]
    - ["when did you feed the rabbits", answer, "composed", "I fed the rabbits at seven. The doctor's light was still on when I crossed the yard.", "At seven. When I crossed the yard, the doctor's light was still on."]
    - ["Was the gas left on?", answer, "frightened, stammering", "I turned off every gas tap before I went home.", "B-before I went home, I turned off every gas tap, Inspector."]
    - ["Who pays for all this?", answer, "calm", "Lady Corbett has paid for the research since 1919. Her only son died of fever that year.", "Lady Corbett. She's funded the research since 1919, the year her only son died of fever."]
- name: "Amadou Sarr"
  role: "a sleeping-car attendant"
  manner: "Correct, impersonal and sparing of speech."
  player: "Commissaire Roche"
  talk:
    - ["Was he afraid of someone?", answer, "calm", "Monsieur Keller gave me fifty francs at Lyon. He asked me to wake him at half past five.", "At Lyon, Monsieur Keller gave me fifty francs and asked me to wake him at half past five."]
    - ["Why did you open the window?", correct, "composed", "I shut the window when we entered the tunnel.", "Not so, Commissaire. When we entered the tunnel, I shut it."]
    - ["whose suitcase is that", unknown, "calm", "", "I couldn't say whose suitcase that is."]
- name: "Pemba Dorje"
  role: "a mountain guide"
  manner: "A man of few words, all of them plain."
  player: "Captain Thapa"
  talk:
    - ["Where is his camera?", unknown, "calm", "", "I don't know where his camera is, Captain."]
    - ["did he reach the summit", unknown, "steady", "", "I couldn't say whether he reached the summit."]
    - ["You left him alone, didn't you?", admit, "broken, close to tears", "I left him alone in the tent for nearly an hour.", "I did. For nearly an hour, I left him alone in the tent."]
- name: "Cecily Lorne"
  role: "the heir's fiancee"
  manner: "Self-contained, dry and rather chilly."
  player: "Detective Wills"
  talk:
    - ["Did the old man approve of you?", answer, "composed", "Lord Stroud called me a fortune hunter in front of the servants.", "Lord Stroud called me a fortune hunter, with the servants present."]
    - ["where's the gun room key kept", unknown, "calm", "", "I have no idea where the gun room key is kept."]
    - ["We found your marriage lines.", admit, "shaken", "I married an actor when I was nineteen. I have not seen him for six years.", "Very well. At nineteen I married an actor. I haven't seen him in six years."]
- name: "Ines Okafor"
  role: "the life support engineer"
  manner: "Talks like an instrument readout."
  player: "Commander Reyes"
  talk:
    - ["When did the pressure drop?", answer, "calm", "The pressure dropped in Bay Four at 02:15. The alarm did not sound until six minutes later.", "At 02:15, in Bay Four. The alarm didn't go off until six minutes later."]
    - ["who can open the airlock", answer, "level", "Only Dr Sato can open the airlock during the night shift. Her deputy cannot open it without her code.", "During the night shift, only Dr Sato. Her deputy can't, without her code."]
    - ["Where was your toolkit?", answer, "wary and guarded", "I left my toolkit under the stairs on Deck Two.", "I left it on Deck Two, Commander, under the stairs."]
    - ["did you change the filters", answer, "calm", "I changed the air filters on Sunday. I did not change the water filters because the spares never arrived.", "On Sunday I changed the air filters. The spares never arrived, so I didn't change the water filters."]
- name: "Rosalind Achterberg"
  role: "a diamond mine's bookkeeper"
  manner: "Exact to the penny and just as cold."
  player: "Detective Naidoo"
  talk:
    - ["You have a key to the strongroom.", correct, "composed", "I returned my strongroom key to Mr Botha at the end of June.", "Incorrect. At the end of June I returned it to Mr Botha."]
    - ["Who is this man in the photograph?", unknown, "calm", "", "I don't know who the man in the photograph is."]
    - ["Two pages are gone from this ledger.", admit, "ashamed", "I tore out two pages on Friday evening. I burned them because they showed my mistake.", "Conceded. On Friday evening I tore out two pages. They showed my mistake, so I burned them."]
    - ["You smuggled the diamonds out.", deny, "coldly angry", "", "I did not smuggle the diamonds out, Detective."]
- name: "Marjorie Tull"
  role: "a land girl"
  manner: "Matter-of-fact; answers and then stops."
  player: "Inspector Coyle"
  talk:
    - ["Where did you find the shotgun?", answer, "calm", "I found the shotgun behind the cider press after lunch.", "Behind the cider press, Inspector. I found it after lunch."]
    - ["You went to the dance with an airman.", correct, "irritated", "I went to the dance with my cousin Len. He walked me home at half past ten.", "Wrong. I went with my cousin Len, and at half past ten he walked me home."]
    - ["who took the petrol coupons", unknown, "calm", "", "I have no idea who took the petrol coupons."]
- name: "Wilfred Noon"
  role: "the curate"
  manner: "Austere, reticent and dry."
  player: "Superintendent Gale"
  talk:
    - ["Is it a rich parish?", answer, "calm", "Miss Ludlow left the church two thousand pounds in her will.", "For the record, in her will Miss Ludlow left the church two thousand pounds."]
    - ["You found the body, then.", correct, "composed", "The verger found the body at a quarter to seven. I came only after he called for help.", "Not so. The verger did, at a quarter to seven. He called for help, and only then did I come."]
    - ["What did the bishop's letter say?", unknown, "calm", "", "I don't know what the bishop's letter said."]
    - ["You've been meeting his daughter.", admit, "embarrassed", "I have met the rector's daughter in the orchard every Friday since May.", "Correct, Superintendent. Every Friday since May, I've met the rector's daughter in the orchard."]
- name: "Nora Quill"
  role: "a probationer nurse"
  manner: "Clinical, as though reading from a chart."
  player: "Detective Ashby"
  talk:
    - ["When did you check on Mr Hobday?", answer, "calm", "I checked on Mr Hobday at 2:15. He was asleep when I turned down his lamp.", "At 2:15, Detective. When I turned down his lamp, he was asleep."]
    - ["how many tablets did you give him", answer, "frightened, stammering", "I gave Mr Hobday two white tablets after his supper.", "T-two. After his supper, I gave Mr Hobday two white tablets."]
    - ["And then?", answer, "composed", "I carried the basins to the sluice room at three. I stayed there until Sister Boyle rang the bell.", "At three I took the basins to the sluice room, and remained until Sister Boyle rang the bell."]
    - ["Do you have a key to the drug cupboard?", answer, "calm", "I have never had a key to the drug cupboard.", "I've never had a key to that cupboard, Detective."]
- name: "Zelda Marinetti"
  role: "a trapeze artist"
  manner: "Controlled and curt. Never wastes a breath."
  player: "Detective Boyle"
  talk:
    - ["Where did the clown go?", unknown, "calm", "", "I have no idea where the clown went, Detective."]
    - ["how much was in the cash box", unknown, "composed", "", "I couldn't say how much was in the cash box."]
    - ["This pawn ticket has your name on it.", admit, "tense", "I pawned my mother's ring in Toledo last month. I needed sixty dollars for the doctor and the rent.", "Very well. Last month I pawned my mother's ring in Toledo. I needed sixty dollars, for rent and the doctor."]
- name: "Ada Loveday"
  role: "the village shopkeeper"
  manner: "Tight-lipped; weighs out words by the ounce."
  player: "Sergeant Tull"
  talk:
    - ["You were open all Wednesday.", correct, "calm", "I shut the shop at one o'clock on Wednesday. I went to the pictures in the evening.", "Wrong. On Wednesday I shut the shop at one o'clock. In the evening I went to the pictures."]
    - ["where does the colonel bank", unknown, "calm", "", "I don't know where the colonel banks, Sergeant."]
    - ["You were blackmailing him.", deny, "angry", "", "I was not blackmailing him, at any time."]
- name: "Miriam Adler"
  role: "the hospital dispenser"
  manner: "Measured, precise and faintly antiseptic."
  player: "Detective Frayne"
  talk:
    - ["Who signed for the chloral?", answer, "calm", "Dr Whitlock signed for the chloral at 4:20. He took the bottle away before I had labelled it.", "Dr Whitlock, at 4:20. Before I'd labelled the bottle, he took it away."]
    - ["how often do you check stock", answer, "warming to you", "I check the stock on the last Friday of every month.", "Every month, Detective. On the last Friday, to be exact."]
    - ["Look at this: A blue bottle.", answer, "composed", "I use blue bottles for poisons in this hospital. I ordered forty of them from Leeds in early January.", "In this hospital I use blue bottles for poisons. In early January I ordered forty from Leeds."]
    - ["Did you leave the dispensary?", answer, "guarded", "I went to the canteen for a quarter of an hour.", "Since you ask, I spent a quarter of an hour in the canteen."]
- name: "Homi Batliwala"
  role: "the umpire at a Bombay tennis club, 1946"
  manner: "Official and final, as if calling the score."
  player: "Inspector Desai"
  talk:
    - ["Who won the final?", answer, "calm", "Mr Kapadia beat Captain Ross in five sets on Saturday.", "Mr Kapadia. On Saturday he beat Captain Ross. Five sets, to be exact."]
    - ["how long were you in the chair", answer, "irritated", "I sat in the chair from three until half past five. I did not climb down once.", "From three until half past five, Inspector. I never once climbed down."]
    - ["Any trouble on court?", answer, "composed", "Captain Ross threw his racket at a ball boy in the fourth set.", "In the fourth set, Captain Ross threw his racket at a ball boy."]
    - ["And afterwards?", answer, "calm", "I took tea on the veranda at six. The treasurer joined me when the rain began.", "At six I had tea on the veranda. When the rain began, the treasurer joined me."]
- name: "Kemal Aydin"
  role: "the owner of an Istanbul fish restaurant, 1988"
  manner: "Laconic and businesslike."
  player: "Inspector Demir"
  talk:
    - ["He paid by cheque, I hear.", correct, "calm", "Orhan paid me in German marks at the end of the meal.", "Incorrect. At the end of the meal, Orhan paid me in German marks."]
    - ["what was in the parcel", unknown, "wary", "", "I don't know what was in the parcel."]
    - ["You pushed Yusuf into the water.", deny, "steady", "", "I did not push Yusuf into the water."]
- name: "Spurius Calvus"
  role: "a moneylender"
  manner: "Bloodless and exact, like a statement of account."
  player: "Quaestor Lentulus"
  talk:
    - ["How much did Titus owe?", answer, "calm", "Titus owed me nine thousand sesterces at his death. His father would not pay because they had quarrelled.", "At his death, he owed me nine thousand sesterces. He and his father had quarrelled, so his father refused to pay."]
    - ["when are debts due", answer, "composed", "All debts fall due on the first of the month.", "On the first of the month, Quaestor. All of them."]
    - ["Who witnessed the loan?", answer, "calm", "His wife's uncle witnessed the loan in January. His wife did not hear of it until June.", "His wife's uncle, in January. His wife didn't learn of it until June."]
    - ["Were you at the races?", answer, "grieving", "I stayed in my office during the races. I have not been to the Circus since my son died.", "During the races I stayed in my office. Since my son died, I haven't been to the Circus."]
- name: "Eli Sutter"
  role: "the stagecoach driver"
  manner: "Dry, spare and to the point."
  player: "Agent Burke"
  talk:
    - ["You loaded the strongbox.", correct, "calm", "The bank clerk loaded the strongbox while I was eating.", "Wrong. While I was eating, the bank clerk loaded it."]
    - ["Who tipped off the gang?", unknown, "wary and guarded", "", "I have no idea who tipped off the gang."]
    - ["so what happened", overview, "level", "The guard Tom Reese was shot at Miller's Ford on Friday.", "In short, on Friday Tom Reese, the guard, was shot at Miller's Ford. What do you need to know?"]
- name: "Lavinia Shaw"
  role: "the governess"
  manner: "Reserved and severe, with clipped vowels."
  player: "Inspector Penn"
  talk:
    - ["Are they kind to you here?", answer, "composed", "I have not been paid since the end of September.", "I've had no pay since the end of September, Inspector."]
    - ["Who was in the summerhouse?", unknown, "calm", "", "I couldn't say who was in the summerhouse."]
    - ["Your hairpin was in his desk.", admit, "cornered", "I searched Mr Delaney's desk on Monday night. I took back my letters while he was at dinner.", "Conceded. On Monday night I searched Mr Delaney's desk. While he was at dinner, I took back my letters."]
- name: "Edith Pargeter"
  role: "the church organist"
  manner: "Staccato and unsentimental."
  player: "Sergeant Lamb"
  talk:
    - ["You went out by the vestry.", correct, "calm", "I went out by the south door at twenty to eight.", "Not so. At twenty to eight I left by the south door."]
    - ["What was the sermon to be about?", unknown, "composed", "", "I don't know what the sermon was to be about."]
    - ["You wrote the poison pen letters.", deny, "outraged", "", "I did not write the poison pen letters."]
- name: "Ignacio Ferrer"
  role: "a croupier at a Havana casino, 1956"
  manner: "Expressionless, neutral and brief."
  player: "Captain Duarte"
  talk:
    - ["How much did Mr Kane lose?", answer, "calm", "Mr Kane lost eight thousand dollars at my table on Friday.", "Eight thousand dollars, Captain. He lost it on Friday, at my table."]
    - ["when was your break", answer, "composed", "I took my break at half past one. I drank a coffee with the doorman on the terrace.", "Half past one. I had coffee on the terrace with the doorman."]
    - ["Is the wheel honest?", answer, "warming to you", "A man from the ministry tests the wheel on the first of every month.", "On the first of every month, a man from the ministry tests it."]
    - ["Look at this: A gold lighter.", answer, "wary", "Senora Vega left that lighter on my table at midnight. I gave it to the cashier afterwards.", "At midnight Senora Vega left it on my table. Afterwards I handed it to the cashier."]
- name: "Stanley Gosling"
  role: "the chauffeur"
  manner: "Buttoned-up and short in his answers."
  player: "Inspector Marl"
  talk:
    - ["where do you sleep", answer, "calm", "I sleep in the room over the old stables.", "In the room above the old stables, since you ask."]
    - ["What was in her suitcase?", unknown, "calm", "", "I have no idea what was in her suitcase, Inspector."]
    - ["Your references are forged.", admit, "resigned", "I wrote my own references when I left prison. Nobody in this house knew it until today.", "Correct. When I left prison, I wrote them myself. Until today, nobody in this house knew."]
- name: "Edson Prado"
  role: "the kit man at a Rio football stadium, 1970"
  manner: "Plain-spoken, orderly and undemonstrative."
  player: "Inspector Moura"
  talk:
    - ["where were you at half time", answer, "calm", "I was cutting oranges in the home dressing room at half time.", "In the home dressing room, Inspector. I was cutting oranges."]
    - ["Who wore number nine?", answer, "steady", "Zeca wore number nine on Sunday. He borrowed the shirt from Nilton because his own was torn.", "Zeca, on Sunday. His own shirt was torn, so he borrowed that one from Nilton."]
    - ["Did the president come downstairs?", answer, "calm", "The club president came down to the boot room after the final whistle.", "After the final whistle, the club president came down to the boot room."]
    - ["Go on.", answer, "frightened, stammering", "I saw blood on the tiles when I opened the showers. I shouted for the doctor at once.", "When I opened the showers, I saw b-blood on the tiles. I immediately shouted for the doctor."]
- name: "Zara Quill"
  role: "the shuttle pilot"
  manner: "Crisp as a pre-flight checklist."
  player: "Detective Novak"
  talk:
    - ["Who flew with you?", answer, "calm", "The governor's daughter flew with me on Wednesday. Her bodyguard did not come because the cabin was full.", "The governor's daughter, on Wednesday. The cabin was full, so her bodyguard didn't come."]
    - ["how long is the trip", answer, "composed", "The trip to the moon base takes five hours.", "Simple. It's five hours to the moon base, Detective."]
    - ["Did you refuel?", answer, "angry", "I refuelled at Dock Three before the night shift. I did not check the spare tank until morning.", "Before the night shift, I refuelled at Dock Three. I didn't check the spare tank till morning."]
    - ["Know the mechanic well?", answer, "calm", "I play cards in the crew lounge every Saturday.", "For the record, every Saturday I play cards in the crew lounge."]
- name: "Anouk Verbeek"
  role: "a circus bareback rider"
  manner: "Curt, with every feeling on a short rein."
  player: "Inspector Maes"
  talk:
    - ["Pieter broke off your engagement.", correct, "composed", "I broke off the engagement because Pieter gambled. I returned his ring the very next morning.", "Incorrect. Pieter gambled, so I broke it off. The very next morning I returned his ring."]
    - ["Why did the groom run off?", unknown, "calm", "", "I don't know why the groom ran off."]
    - ["You were in his wagon. Admit it.", admit, "tense", "I searched his wagon while he was in the ring.", "Very well, Inspector. While he was in the ring, I searched his wagon."]
- name: "Unit Corvin"
  role: "the station's android steward"
  manner: "Toneless, literal and economical."
  player: "Lieutenant Osei"
  talk:
    - ["Was she afraid of anyone?", answer, "calm", "Professor Lund changed her door code on Tuesday. She did not give it to her husband afterwards.", "On Tuesday Professor Lund changed her door code. Afterwards, she didn't give it to her husband."]
    - ["Her student built you.", correct, "neutral", "Professor Lund built me eight years ago. Her student only repaired my arm after the fire.", "Not so. Eight years ago, Professor Lund built me. After the fire her student repaired my arm, nothing more."]
    - ["what was she working on", unknown, "calm", "", "I don't know what she was working on, Lieutenant."]
    - ["There's a gap in your log.", admit, "uneasy", "I erased eleven minutes of my log because her husband ordered it.", "Correct. Her husband ordered it, so I erased eleven minutes of the log."]
- name: "Aldous Finch"
  role: "the curate"
  manner: "A dry stick, scrupulous and brief."
  player: "Superintendent Gale"
  talk:
    - ["Whom did you visit that evening?", answer, "calm", "I visited old Mr Bunce at the almshouse. I read to him until he fell asleep.", "Old Mr Bunce, at the almshouse. I read to him till he slept."]
    - ["how much was the collection", answer, "warming to you", "I counted one pound and four shillings after matins.", "One pound and four shillings, Superintendent. I counted it after matins."]
    - ["Did you get on with the rector?", answer, "composed", "I disagreed with the rector about candles all through Lent.", "All through Lent I disagreed with him about candles, as it happens."]
    - ["Look at this: A bicycle clip.", answer, "calm", "I left my bicycle by the rectory wall at eight. It had a flat tyre when I came back.", "At eight I left my bicycle by the rectory wall. When I came back, it had a flat tyre."]
- name: "Nadia Farouk"
  role: "a producer at a Cairo radio station, 1957"
  manner: "Speaks in official bulletins."
  player: "Captain Selim"
  talk:
    - ["how many keys are there", answer, "calm", "The station has only two keys to the record library.", "Briefly, the station has two record library keys, and no more."]
    - ["You called the doctor first.", correct, "composed", "I called the director first, at 9:40. The porter called the doctor a little later.", "Wrong. My first call was to the director, at 9:40. A little later, the porter called the doctor."]
    - ["What did he eat that day?", unknown, "calm", "", "I couldn't say what he ate that day, Captain."]
    - ["You've been reading his post.", admit, "ashamed", "I opened Hamdi's letters for a year because the ministry ordered it. I never told him.", "Conceded. The ministry ordered it, so for a year I opened Hamdi's letters. I never told him."]
