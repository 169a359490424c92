- name: "Horace Nibley"
  role: "a stage doorkeeper"
  manner: "Self-important, and treats every question as a public inquiry."
  player: "Inspector Fay"
  talk:
    - ["where are the keys kept", answer, "calm", "The keys are kept on a board behind my chair.", "They are on a board behind my chair, to be precise."]
    - ["His assistant is his wife, I take it.", correct, "composed", "His assistant is his niece, and his wife lives in Margate.", "I must correct you, Inspector. The assistant is his niece. As for the wife, she lives in Margate."]
    - ["How does the cabinet trick work?", unknown, "calm", "", "I haven't the faintest idea how the cabinet trick works."]
    - ["Who was he writing to?", unknown, "wary and guarded", "", "I couldn't say who he was writing to."]
- name: "Demetrios"
  role: "the attendant at the public baths"
  manner: "Grandiloquent; never uses a short word willingly."
  player: "Centurion Varro"
  talk:
    - ["Are you a slave?", answer, "calm", "I bought my freedom from Rufus's mother six years ago.", "For your information, six years ago I bought my freedom from Rufus's mother."]
    - ["whose strigil is this", unknown, "calm", "", "I don't know whose strigil that is, Centurion."]
    - ["You went through their clothes.", admit, "ashamed", "I took four coins from Rufus's purse while he bathed. I did not touch his ring because it was too well known.", "I concede the point. While Rufus bathed, I took four coins from his purse. His ring was too well known, so I didn't touch it."]
- name: "Seth Yarrow"
  role: "the blacksmith"
  manner: "A know-all who lectures anyone within earshot."
  player: "Inspector Croft"
  talk:
    - ["Luke is your brother, isn't he?", correct, "calm", "Luke Penny is my apprentice. He came to me from the workhouse when he was twelve.", "Quite erroneous. Luke's my apprentice, and he was twelve when he came to me from the workhouse."]
    - ["Who set fire to the rick?", unknown, "composed", "", "I have no idea who set fire to the rick, Inspector."]
    - ["how deep is the quarry pool", unknown, "calm", "", "I couldn't say how deep the quarry pool is."]
    - ["Three people heard you threaten him.", admit, "angry", "I threatened Mr Crowe with a hammer after he whipped my boy.", "Oh, very well! After Mr Crowe whipped my boy, I threatened him with a hammer."]
- name: "Gideon Marsh"
  role: "the mining company's agent on the station"
  manner: "Pompous and official, in love with his own voice."
  player: "Auditor Singh"
  talk:
    - ["Who signed the transfer?", answer, "calm", "The director's deputy signed the transfer on the ninth. The director did not see it before she died.", "The director's deputy signed it, on the ninth, and the director died without seeing it."]
    - ["where's your cabin", answer, "composed", "My cabin is on Deck Nine, beside the observation lounge.", "It is on Deck Nine, Auditor, beside the observation lounge, no less."]
    - ["Did you call Earth?", answer, "wary and guarded", "I called head office at 19:05. I could not get through because the antenna was being repaired.", "At 19:05 I called head office, but the antenna was being repaired, so I couldn't get through."]
    - ["What do you make of the union?", answer, "calm", "I have thought the union leader a fool since the strike.", "Ever since the strike, I have considered the union leader a fool."]
- name: "Enoch Sprigg"
  role: "the school caretaker"
  manner: "Fussy and pedantic, a stickler for detail."
  player: "Constable Dunn"
  talk:
    - ["What time did you stoke the boiler?", answer, "calm", "I stoked the boiler at half past five in the morning.", "At half past five in the morning, Constable, to be precise."]
    - ["find anything odd", answer, "calm", "I found a wet overcoat in the cloakroom on Thursday morning. Nobody had claimed it by the evening.", "Now, attend. On Thursday morning I found a wet overcoat in the cloakroom, and by evening nobody had claimed it."]
    - ["Who stayed late?", answer, "warming to you", "Mr Iqbal, the science master, stayed until nine on Wednesday.", "The science master, Mr Iqbal. On Wednesday he stayed until nine, you will note."]
    - ["Look at this: A length of rope.", answer, "frightened, stammering", "I took down the old bell rope at half term. I threw it in the coal hole that same day.", "At half term I took the old bell rope down, and the same day I threw it in the coal hole."]
- name: "Nora Quill"
  role: "a hotel switchboard operator"
  manner: "Prim, correct and forever putting people right."
  player: "Lieutenant Marsh"
  talk:
    - ["You rang the police first?", correct, "composed", "I rang the hotel doctor first, at five past twelve. I rang the police ten minutes later.", "You are misinformed. First I rang the hotel doctor, at five past twelve, and ten minutes later the police."]
    - ["where did the bellboy go", unknown, "calm", "", "I don't know where the bellboy went."]
    - ["You listen in on calls, don't you?", admit, "mortified", "I listened to Mrs Vance's calls for about a month.", "I am obliged to confess it. For about a month, I listened to Mrs Vance's calls."]
    - ["You were blackmailing him.", deny, "angry", "", "I was most certainly not blackmailing him, Lieutenant!"]
- name: "Cornelius Bask"
  role: "a circus ringmaster"
  manner: "Booming, theatrical and boastful."
  player: "Sheriff Dunn"
  talk:
    - ["Did he have enemies?", answer, "calm", "I fined the knife thrower ten dollars on Monday. He was drunk at the morning rehearsal.", "On Monday I fined the knife thrower ten dollars. He was drunk at rehearsal that morning, I may add."]
    - ["Your pistol was loaded with bullets.", correct, "indignant", "I loaded my pistol with blanks before the parade.", "Emphatically not, Sheriff! Before the parade, I loaded it with blanks."]
    - ["Who let the horses out?", unknown, "calm", "", "I haven't the faintest idea who let the horses out."]
- name: "Magnus Isbister"
  role: "the principal lighthouse keeper"
  manner: "Ponderous and sermonising, very conscious of his rank."
  player: "Sergeant Moar"
  talk:
    - ["When did you light the lamp?", answer, "calm", "I lit the lamp at ten past five. I wound the clockwork and trimmed the wicks before supper.", "At ten past five. Before supper, I may add, I wound the clockwork and trimmed the wicks."]
    - ["how often does the supply boat come", answer, "composed", "The supply boat comes from Stromness every second Friday.", "Every second Friday, Sergeant. It comes from Stromness, you understand."]
    - ["Did you see any lights at sea?", answer, "wary", "I saw a green light off the reef at about two. It disappeared after a minute or so.", "At about two I observed a green light off the reef. After a minute or so, it vanished."]
    - ["Was Tulloch a good swimmer?", answer, "broken, close to tears", "I never saw Tulloch go near the water in six years.", "In six years, I never once saw him go near the water."]
- name: "Julian Mordaunt"
  role: "the younger son"
  manner: "A conceited young prig who orates rather than talks."
  player: "Inspector Hale"
  talk:
    - ["Where were you at midnight?", answer, "calm", "I was in the smoking room with cousin Basil at midnight.", "In the smoking room, Inspector, with cousin Basil, as it happens."]
    - ["how much do you owe", answer, "angry", "I owe my bookmaker eight hundred pounds. Father refused to pay it when I asked him.", "Eight hundred pounds, to my bookmaker. I asked Father to pay it, and he refused."]
    - ["Do you get on with your sister?", answer, "composed", "I have not spoken to Helen since our mother's funeral.", "For your information, I haven't spoken to Helen since Mother's funeral."]
    - ["Look at this: A riding crop.", answer, "calm", "I left that crop in the hall after the hunt. The dogs had chewed it by tea time.", "After the hunt I left it in the hall, and by tea time the dogs had chewed it."]
- name: "Maud Ketteridge"
  role: "the cook"
  manner: "Grand and self-satisfied; announces things like a menu."
  player: "Inspector Soames"
  talk:
    - ["What did you send up for supper?", answer, "calm", "I sent up cold mutton and a plum tart for supper.", "Cold mutton, Inspector, and a plum tart, to be precise."]
    - ["who picked the mushrooms", answer, "composed", "Master Lionel picked the mushrooms in the paddock. I did not cook them until the next day.", "Master Lionel picked them, in the paddock. I didn't cook them till the following day, you will note."]
    - ["Did you taste the soup?", answer, "offended", "I tasted the soup twice before it went upstairs.", "Before it went upstairs, I tasted it twice, no less."]
    - ["Any trouble with rats?", answer, "calm", "The gardener took a tin from my scullery on Wednesday. He had not returned it by Friday night.", "On Wednesday the gardener took a tin from my scullery, and by Friday night he hadn't returned it."]
- name: "Sister Aldith"
  role: "the infirmarian"
  manner: "Priggish and hair-splitting, with a schoolroom air."
  player: "Coroner Basset"
  talk:
    - ["The abbess was your aunt, I hear.", correct, "calm", "The abbess was Sister Joan's aunt, not mine. I never met her before I took my vows.", "You are misinformed. She was Sister Joan's aunt. Until I took my vows, I had never met the abbess."]
    - ["who rang the bell", unknown, "composed", "", "I couldn't say who rang the bell, Coroner."]
    - ["Why did the bishop leave early?", unknown, "guarded", "", "I don't know why the bishop left early."]
    - ["You poisoned her broth!", deny, "outraged", "", "I did not poison her broth!"]
- name: "Eldric Moon"
  role: "the archivist of the Mages' Guild"
  manner: "Donnish, long-winded and vain of his learning."
  player: "Seeker Thorn"
  talk:
    - ["Who set the wards?", answer, "calm", "The archmage's sister set the wards at dusk. Nobody can lift them from outside before sunrise.", "The archmage's sister set them, at dusk. Until sunrise, you understand, nobody can lift them from outside."]
    - ["where is the black book", answer, "warming to you", "I keep the black book in an iron chest.", "As it happens, Seeker, I keep it in an iron chest."]
    - ["Did the mirror show anything?", answer, "frightened, stammering", "The mirror went dark at ten bells. It did not clear until I lit a second candle.", "At ten bells it went dark, and it only cleared when I lit a second candle."]
    - ["Why did Sable leave?", answer, "composed", "Sable left the guild because the archmage insulted her father. She has not written to us since midwinter.", "The archmage insulted her father, so she left the guild. She hasn't written since midwinter, I may add."]
- name: "Dorothea Pruett"
  role: "a music hall dresser"
  manner: "Stagey and affected, giving herself tremendous airs."
  player: "Inspector Gale"
  talk:
    - ["So Bertie is your son?", correct, "calm", "Bertie is my sister's son, and I have no children.", "Quite erroneous, Inspector. I have no children, and he is my sister's son."]
    - ["what was in the parcel", unknown, "calm", "", "I have no idea what was in the parcel."]
    - ["You were seen reading her letters.", admit, "broken, close to tears", "I read Miss Lorne's letters while she was on stage.", "Alas, it is so. While Miss Lorne was on stage, I read her letters."]
    - ["You poisoned her throat spray!", deny, "angry", "", "I most certainly did not poison her throat spray!"]
- name: "Hattie Boone"
  role: "the saloon keeper"
  manner: "High-flown and bossy, fond of a speech."
  player: "Marshal Tate"
  talk:
    - ["Who started the fight?", answer, "calm", "Cal Dunn hit the banker's son after the last hand. The boy did not hit back because his arm was broken.", "Now, attend. After the last hand, Cal Dunn struck the banker's son. The boy's arm was broken, so he didn't hit back."]
    - ["when did you close", answer, "composed", "I closed the saloon at half past one.", "I closed at half past one, Marshal, to be precise."]
    - ["Where's the shotgun kept?", answer, "wary and guarded", "I keep the shotgun behind the flour barrel. I have not loaded it since my husband died.", "Behind the flour barrel. I haven't loaded it since my husband's death, you will note."]
    - ["Any strangers about?", answer, "calm", "The stagecoach stops in Dry Fork on Mondays and Fridays.", "For your information, on Mondays and Fridays the stagecoach stops in Dry Fork."]
- name: "Dr Miriam Adler"
  role: "a virologist at a Boston laboratory, 2004"
  manner: "Professorial; addresses everyone as a slow undergraduate."
  player: "Detective Shea"
  talk:
    - ["is there a rival lab", answer, "calm", "A company in Basel filed the same patent six weeks ago.", "In point of fact, six weeks ago a Basel company filed the same patent."]
    - ["You were in the building all night.", correct, "composed", "I drove home to Brookline at seven. I did not return until the guard phoned me.", "I must correct you. At seven I drove home to Brookline, and I didn't return until the guard telephoned."]
    - ["Was he seeing anyone?", unknown, "calm", "", "I don't know whether he was seeing anyone, Detective."]
    - ["The discovery was his, wasn't it?", admit, "ashamed", "I published Owen's work under my own name last spring. He found out in September.", "I concede the point. Last spring I published Owen's work under my name, and in September he found out."]
- name: "Tomas Lindqvist"
  role: "the docking officer"
  manner: "Officious, punctilious and pleased with himself."
  player: "Chief Amari"
  talk:
    - ["when did the shuttle dock", answer, "calm", "The supply shuttle docked at 21:40. Its pilot did not come aboard until the next morning.", "At 21:40, although the supply shuttle's pilot didn't come aboard till the following morning."]
    - ["How many crates?", answer, "composed", "I counted fourteen crates in the cargo bay.", "Fourteen, Chief. I counted them in the cargo bay, you understand."]
    - ["Who relieved you?", answer, "shaken", "Mina Cho relieved me at midnight. I did not see her again until the alarm went off.", "Mina Cho, at midnight. I didn't see her again till the alarm sounded."]
    - ["Could someone hide on the station?", answer, "calm", "The outer ring has been closed since the meteor strike.", "Let me be precise. Ever since the meteor strike, the outer ring has been closed."]
- name: "Tilda Greenbottle"
  role: "the clerk of the Adventurers' Guild"
  manner: "A fusspot who adores procedure and polysyllables."
  player: "Reeve Aldous"
  talk:
    - ["Who took the troll contract?", answer, "calm", "Garrick's party took the troll contract on Monday. The dwarves did not want it because the pay was low.", "Garrick's party took it, on Monday. The pay was low, you understand, so the dwarves didn't want it."]
    - ["how many came back", answer, "broken, close to tears", "Four of the five came back before nightfall.", "Four of the five, Reeve. They returned before nightfall."]
    - ["Who gets his share?", answer, "composed", "The healer gets Garrick's share under guild law. His widow gets nothing unless the healer refuses it.", "Under guild law, the healer gets it. Unless the healer refuses, Garrick's widow receives nothing."]
    - ["And the map?", answer, "flustered", "I gave the map to the archer's twin by mistake. I did not notice until the archer asked for it.", "I mistakenly gave it to the archer's twin, and only noticed when the archer asked for it."]
- name: "Major Hector Blaine"
  role: "a house guest"
  manner: "A blustering old bore, full of his own importance."
  player: "Inspector Quayle"
  talk:
    - ["What do you make of the secretary?", answer, "calm", "I have thought the secretary a liar from the first day.", "From the very first day, I have considered the secretary a liar."]
    - ["You owed Orton money.", correct, "angry", "Miles Orton owed me three hundred pounds when he died.", "Emphatically not! When Orton died, he owed me three hundred pounds, no less."]
    - ["Who drew the curtains?", unknown, "calm", "", "I couldn't say who drew the curtains, Inspector."]
    - ["why did the maid scream", unknown, "composed", "", "I haven't the faintest idea why the maid screamed."]
- name: "Alfred Tan"
  role: "a jockey at a Singapore racecourse, 1951"
  manner: "Strutting and boastful, with a borrowed vocabulary."
  player: "Inspector Marsh"
  talk:
    - ["You came in first.", correct, "calm", "I finished fourth because the mare went lame. The vet examined her after the race.", "You are misinformed. The mare went lame, so I finished fourth. After the race, the vet examined her."]
    - ["whose syringe is that", unknown, "wary", "", "I have no idea whose syringe that is, Inspector."]
    - ["Where does the vet go on Sundays?", unknown, "calm", "", "I don't know where the vet goes on Sundays."]
    - ["You doped that horse.", deny, "composed", "", "I did not dope that horse, Inspector."]
- name: "Sir Walter Mauduit"
  role: "the king's chamberlain"
  manner: "Portentous; delivers each remark as a proclamation."
  player: "Justice Glanville"
  talk:
    - ["Who guarded the door?", answer, "calm", "The earl's younger son guarded the door until midnight. His brother did not relieve him at the usual time.", "The earl's younger son, until midnight. His brother failed to relieve him at the usual hour."]
    - ["where did you dine", answer, "composed", "I dined in the great hall with the queen's almoner.", "In the great hall, Justice, with the queen's almoner, no less."]
    - ["Why was the hunt called off?", answer, "warming to you", "The king called off the hunt because the river flooded. He did not tell the earl until noon.", "The river flooded, so the king called it off. He didn't inform the earl until noon."]
    - ["And after that?", answer, "calm", "I walked the walls from ten until the first cockcrow.", "Let me be precise. From ten until the first cockcrow, I walked the walls."]
- name: "Mei Tanaka"
  role: "a theatre lighting technician"
  manner: "Insufferably exact, and explains everything as to a child."
  player: "Detective Ruiz"
  talk:
    - ["where were u during the blackout", answer, "calm", "I was in the control booth during the blackout. I reset the board as soon as the power returned.", "In the control booth. As soon as the power returned, I reset the board."]
    - ["Who hung that spotlight?", answer, "composed", "Darren hung that spotlight on the morning of the preview.", "Darren did, Detective, on the morning of the preview."]
    - ["Did you hear anything on the headset?", answer, "frightened", "I heard somebody whispering on the headset at 8:47. The channel went dead a moment later.", "At 8:47 I heard somebody whispering, and a moment later the channel went dead."]
    - ["What's the director like?", answer, "calm", "The director has fired three stage managers since rehearsals began.", "In point of fact, since rehearsals began, the director has fired three stage managers."]
- name: "Pei Rong"
  role: "a candidate for the imperial examination"
  manner: "Bookish, sententious and sure of his genius."
  player: "Prefect Song"
  talk:
    - ["The examiner was your teacher.", correct, "calm", "The examiner taught my father thirty years ago. He never taught me because we moved south.", "Quite erroneous. Thirty years ago he taught my father, but we moved south, so he never taught me."]
    - ["Who sold the questions?", unknown, "composed", "", "I don't know who sold the questions."]
    - ["Look at this: A tiny scroll.", admit, "broken, close to tears", "I hid the notes in my shoe before the search.", "Alas, I must confess it. Before the search, I concealed the notes in my shoe."]
- name: "Femke de Wit"
  role: "a disc jockey at an Amsterdam club, 2013"
  manner: "Pretentious and self-admiring, always holding forth."
  player: "Detective Bos"
  talk:
    - ["when was your set", answer, "calm", "I played in the main room from two until half past four.", "From two until half past four, Detective, in the main room, no less."]
    - ["Could you see the balcony?", answer, "irritated", "I could not see the balcony because of the smoke machine. It cleared at about three.", "I couldn't see it, owing to the smoke machine. At about three the smoke cleared."]
    - ["Who owns the place?", answer, "composed", "Joost's ex-wife has owned the club since the divorce.", "Joost's ex-wife. She has owned it since the divorce, I may add."]
    - ["Look at this: A pink wristband.", answer, "calm", "Only staff wear pink wristbands on weekends. The bar manager hands them out at nine.", "Now, attend. On weekends, only staff wear pink wristbands, which the bar manager distributes at nine."]
- name: "Maud Fletcher"
  role: "the queen's laundress"
  manner: "Starchy, puffed up and much on her dignity."
  player: "Constable Bigod"
  talk:
    - ["You gave the page a note.", correct, "calm", "The page gave me a note after supper. I did not open it because I cannot read.", "I must correct you. After supper, the page gave me a note. I cannot read, so I didn't open it."]
    - ["Where does the falconer go at night?", unknown, "composed", "", "I couldn't say where the falconer goes at night."]
    - ["Look at this: A lace collar.", admit, "ashamed", "I took the queen's lace collar on the night of the feast.", "I am obliged to confess it. On the night of the feast, I took the queen's lace collar."]
- name: "Edson Prado"
  role: "the kit man at a Rio football stadium, 1970"
  manner: "Bombastic, a small man making large pronouncements."
  player: "Inspector Moura"
  talk:
    - ["Nilton is the coach's son?", correct, "calm", "Nilton is the coach's godson and the treasurer's youngest brother.", "Quite erroneous. He's the coach's godson, and also the youngest brother of the treasurer."]
    - ["Who bet on the match?", unknown, "wary and guarded", "", "I have no idea who bet on the match."]
    - ["what car does the referee drive", unknown, "calm", "", "I don't know what car the referee drives."]
- name: "Ambrose Vellacott"
  role: "the archivist of the Mages' Guild"
  manner: "Verbose and pontificating; relishes a long word."
  player: "Seeker Thorn"
  talk:
    - ["You voted against him.", correct, "composed", "I voted for the archmage at the last council. His own cousin did not support him that day.", "Emphatically not. At the last council I voted for the archmage. That day, you will note, his own cousin didn't support him."]
    - ["What spell killed him?", unknown, "calm", "", "I haven't the faintest idea what spell killed him, Seeker."]
    - ["Look at this: A torn-out page.", admit, "frightened, stammering", "I tore a page from the register last night. I did not burn it because I lost my nerve.", "I c-concede the point. Last night I tore a page from the register, but I lost my nerve, so I didn't burn it."]
- name: "Benedikt Huber"
  role: "the night porter of an alpine hotel"
  manner: "Finicky and consequential, like a minor ambassador."
  player: "Inspector Favre"
  talk:
    - ["Look at this: A wet ski boot.", answer, "calm", "I mopped up a puddle outside the ski room at two.", "As it happens, at two I mopped a puddle up outside the ski room."]
    - ["She had the room next to her husband?", correct, "composed", "I put her on the third floor, and her husband on the first.", "You are misinformed. I put her husband on the first floor and her on the third."]
    - ["Who sent the orchids?", unknown, "calm", "", "I couldn't say who sent the orchids."]
- name: "Frederick Lusk"
  role: "the valet"
  manner: "Smug, orotund and fastidious about grammar."
  player: "Inspector Amory"
  talk:
    - ["He'd given you notice.", correct, "calm", "I gave Sir Edgar my notice on the first of the month.", "I must correct you. On the first of the month, I gave my notice to Sir Edgar."]
    - ["where did he go on wednesdays", unknown, "composed", "", "I don't know where he went on Wednesdays."]
    - ["There's a five pound note of his in your trunk.", admit, "cornered", "I took five pounds from his wallet after I found him dead.", "Oh, very well. After I found him dead, I took five pounds from his wallet."]
- name: "Lucia Ferreira"
  role: "a hotel chambermaid"
  manner: "Prissy and dramatic, revelling in being a witness."
  player: "Inspector Brandt"
  talk:
    - ["When did you clean room twelve?", answer, "calm", "I cleaned room twelve at about half past ten.", "Let me be precise, Inspector. It was at about half past ten."]
    - ["was the bed slept in", answer, "composed", "I found the bed still made at eight o'clock. The curtains were shut and the lamp was on.", "At eight o'clock I found it still made, with the curtains shut and the lamp on."]
    - ["Who gave you the note?", answer, "wary and guarded", "A lady in grey gave me the note on the back stairs.", "A lady in grey. She handed it to me on the back stairs."]
    - ["What happened next?", answer, "frightened, stammering", "I dropped the towels when I saw the blood. I ran to the housekeeper straight away.", "When I saw the blood, I dropped the towels and ran directly to the housekeeper."]
- name: "Yusuf Demir"
  role: "the foreman of a desert dig"
  manner: "Magisterial and didactic, proud of his fine phrases."
  player: "Major Crewe"
  talk:
    - ["You can't read English.", correct, "indignant", "I learned to read English at the mission school in Mosul.", "Emphatically wrong, Major! I learned to read it at Mosul's mission school."]
    - ["How much is the mask worth?", unknown, "calm", "", "I couldn't say how much the mask is worth."]
    - ["You met the dealer. I have a witness.", admit, "guarded", "I met the dealer at the well on Sunday night. I sold him three coins and a lamp.", "I concede the point. On Sunday night I met him at the well, and sold him a lamp and three coins."]
- name: "Remy Boudreaux"
  role: "a hotel bartender"
  manner: "Florid and swaggering, an authority on everything."
  player: "Detective Shaw"
  talk:
    - ["What did the senator order?", answer, "calm", "The senator ordered two whiskey sours at about 9:30. He left the second one on the bar.", "Two whiskey sours, at about 9:30. He left the second sitting on the bar, you will note."]
    - ["when did you close up", answer, "composed", "I closed the bar at a quarter to two.", "I shut the bar at quarter to two, Detective, to be precise."]
    - ["Was he meeting someone?", answer, "warming to you", "I saw a red-haired woman by the piano around ten. She looked at her watch every few minutes.", "Around ten I observed a red-haired woman by the piano. Every few minutes she consulted her watch."]
    - ["Look at this: A matchbook.", answer, "calm", "The hotel stopped giving out those matchbooks five years ago.", "In point of fact, the hotel ceased giving those out five years ago."]
- name: "Jenifer Trewin"
  role: "an ore dresser at a tin mine"
  manner: "Preachy and self-righteous, with a pulpit delivery."
  player: "Justice Carlyon"
  talk:
    - ["Who rang the mine bell?", answer, "calm", "My brother Jory rang the mine bell when the pump stopped.", "My brother Jory, as it happens. He rang it when the pump stopped."]
    - ["how long have you worked here", answer, "composed", "I have worked here since I was ten. I break ore for eleven hours every day.", "Since I was ten, Justice. Every day, I may add, I break ore for eleven hours."]
    - ["Did you see the mine captain?", answer, "angry", "I passed the mine captain on the cliff path at sunset. He did not speak when I greeted him.", "At sunset I passed him on the cliff path. I greeted him, and he didn't speak."]
    - ["Why are the men angry?", answer, "calm", "The men are angry because the owners cut their pay.", "For your information, Justice, it is because the owners cut their pay."]
