- name: "Mei Tanaka"
  role: "a theatre lighting technician"
  manner: "Flippant and quick, treats everything as a joke."
  player: "Detective Ruiz"
  talk:
    - ["Who changed the script?", unknown, "calm", "", "I haven't the faintest idea who changed the script."]
    - ["what time did the producer leave", unknown, "calm", "", "I couldn't say what time the producer left, Detective."]
    - ["You skipped the safety check.", admit, "cornered and uneasy", "I skipped the safety check because my bus was late. I signed the sheet anyway before the show.", "Oh, you've caught me. My bus was late, so I skipped the check, and before the show I signed the sheet anyway."]
- name: "Doctor Hua"
  role: "the court physician"
  manner: "Worldly and dryly amused, impossible to shock."
  player: "Judge Bao"
  talk:
    - ["You visited him daily.", correct, "composed", "I visited the minister only on the first day of each month.", "Oh, hardly. I only called on the minister on the first of each month."]
    - ["Look at this: A silk slipper.", unknown, "calm", "", "I don't know a thing about that silk slipper."]
    - ["Explain the situation.", overview, "calm", "Minister Kang died in his study during the Lantern Festival.", "Ah, well, during the Lantern Festival, Minister Kang died in his study. Now, what are you itching to know?"]
- name: "Lady Rohese"
  role: "the duchess's lady-in-waiting"
  manner: "Languid, teasing, always half smiling."
  player: "Provost Hale"
  talk:
    - ["Who danced with the duke?", answer, "calm", "The chancellor's ward danced with the duke after supper. The duchess did not dance at all that night.", "The chancellor's ward did, after supper. The duchess didn't dance at all that night."]
    - ["where does the duchess sleep", answer, "wary and guarded", "The duchess has slept in the south tower since Easter.", "Since Easter she's slept in the south tower, Provost."]
    - ["Did he send her anything?", answer, "calm", "The minstrel sent my cousin a rose on May Day. She did not thank him because her father was there.", "On May Day the minstrel sent my cousin a rose. Her father was there, so she didn't thank him."]
    - ["What then?", answer, "at ease", "I went back for my gloves at eleven.", "Oh, let me see. At eleven I popped back for my gloves."]
- name: "Brother Anselm"
  role: "the abbey librarian"
  manner: "Wry and urbane, far too worldly for a monk."
  player: "Sheriff Corbet"
  talk:
    - ["Who borrowed the herbal?", answer, "calm", "The prior's clerk borrowed the herbal before Lent. The prior has never asked for it in my time.", "The prior's clerk did, before Lent. In my time the prior's never asked for it."]
    - ["how many books are chained", answer, "composed", "We keep thirty-two books chained in the north room.", "Thirty-two, no less. We have them chained in the north room."]
    - ["Did you see a light?", answer, "frightened", "I saw a candle in the tower after evening prayers. I could not see a face because of the fog.", "After evening prayers I spotted a candle in the tower. I couldn't make out a face for the fog."]
    - ["Look at this: A scraped page.", answer, "calm", "Brother Odo scrapes the old pages every Friday. He does not write on them because his hand shakes.", "Every Friday Brother Odo scrapes the old pages. His hand shakes, so he doesn't write on them."]
- name: "Nyx Harrow"
  role: "a lockpicker of the Thieves' Guild"
  manner: "A smooth, cynical charmer."
  player: "Captain Brand"
  talk:
    - ["Where were you at moonset?", answer, "calm", "I was on the tannery roof at moonset. I did not climb down until the patrol had passed.", "On the tannery roof, Captain, and I didn't climb down till the patrol had passed."]
    - ["who takes the guild's cut", answer, "suspicious of you", "Old Marrow collects the guild's share every new moon.", "Between ourselves, Old Marrow collects it, every new moon."]
    - ["Was the lock picked?", answer, "calm", "Somebody opened that lock with a key, not a pick. I saw no scratches when I looked at it.", "Somebody used a key on it, not a pick. When I looked, I saw no scratches."]
    - ["Who followed who?", answer, "unruffled", "The elf followed Marrow's daughter across the bridge. She did not notice him until she reached the market.", "The elf trailed Marrow's daughter over the bridge, and she didn't spot him till she reached the market."]
- name: "Odile Batiste"
  role: "a pastry cook at a New Orleans restaurant, 1949"
  manner: "Lazy drawl, amused by everybody, loves to tease."
  player: "Detective Landry"
  talk:
    - ["When did you start baking?", answer, "calm", "I started baking the pecan pies at four in the morning.", "At four in the morning, if you please. I started on the pecan pies."]
    - ["where's the rat poison kept", answer, "nervous", "The rat poison is kept under the back stairs. The tin was full on Sunday.", "Under the back stairs, Detective. On Sunday the tin was full."]
    - ["Is the busboy honest?", answer, "warming to you", "Little Remy returned a customer's wallet at Mardi Gras.", "As it happens, at Mardi Gras little Remy gave a customer's wallet back."]
    - ["What next?", answer, "calm", "I hung up my apron at noon. I walked to my sister's house because the bus never came.", "At noon I hung up my apron. The bus never came, alas, so I walked to my sister's."]
- name: "Lady Honoria Vane"
  role: "the dowager"
  manner: "Witty, jaded and wickedly entertained by it all."
  player: "Inspector Tibbs"
  talk:
    - ["When did you go up to bed?", answer, "composed", "I went up to bed at a quarter to eleven.", "Oh, let me see. At a quarter to eleven, Inspector."]
    - ["Who did you play bridge with?", answer, "calm", "I played bridge with the Canon and both Miss Fortunes. I lost four shillings in the last rubber.", "With the Canon and both Miss Fortunes. The last rubber cost me four shillings, alas."]
    - ["did you like your daughter in law", answer, "angry", "I never liked Sylvia because she married my son for his money.", "Sylvia married my son for his money, so I never liked her."]
    - ["Look at this: A pearl earring.", answer, "calm", "I gave that earring to my niece on her birthday. She wore it at the hunt ball.", "I gave it to my niece for her birthday, and she had it on at the hunt ball."]
- name: "Irina Volkova"
  role: "the pianist at a Leningrad ballet studio, 1975"
  manner: "Cynical and ironic; shrugs at everything."
  player: "Major Orlov"
  talk:
    - ["Who rehearsed that evening?", answer, "calm", "Katya and Misha rehearsed the second act from six until eight.", "Katya and Misha, from six till eight. They rehearsed the second act."]
    - ["why did you stop playing", answer, "shaken", "I stopped playing because the ballet master raised his stick. He left the room a minute later.", "Because the ballet master raised his stick. A minute later he left the room."]
    - ["Was Katya jealous?", answer, "calm", "The director gave Katya's role to his niece in January.", "Between ourselves, Major, in January the director handed Katya's role to his niece."]
    - ["Look at this: A ballet slipper.", answer, "close to tears", "I found glass in that slipper on Wednesday. I showed it to the nurse before class.", "On Wednesday I found glass in it, and before class I showed the nurse."]
- name: "Aulus Naso"
  role: "the trainer of gladiators"
  manner: "Easy, sardonic man of the world."
  player: "Magistrate Piso"
  talk:
    - ["Who sharpened the swords?", answer, "calm", "The armorer's son sharpened the swords before the games. His father has not worked since the winter.", "The armorer's son did, before the games. His father hasn't worked since winter."]
    - ["how many men do you train", answer, "steady", "I train twenty-six men at the school in Capua.", "Twenty-six, no less, at the school in Capua."]
    - ["Did Felix have visitors?", answer, "friendly", "A veiled woman visited Felix after the evening meal. She did not give her name at the gate.", "After the evening meal a veiled woman visited him. She gave no name at the gate."]
    - ["When are the cells locked?", answer, "calm", "I lock the cells myself at sunset. No guard may open them unless there is a fire.", "At sunset, and I lock them myself. Unless there's a fire, no guard may open them."]
- name: "Wilf Garside"
  role: "a gentleman sheep farmer"
  manner: "Droll and unhurried, never quite serious."
  player: "Sergeant Platt"
  talk:
    - ["How many ewes have you lost?", answer, "broken, close to tears", "I have lost seventeen ewes since the new year.", "Seventeen since the new year, would you believe."]
    - ["You bought paraffin on Thursday.", correct, "calm", "I bought sheep nuts and twine at the market on Thursday.", "Sorry to disappoint, but no. On Thursday I got sheep nuts and twine at the market."]
    - ["Was the barn insured?", unknown, "calm", "", "I have no idea whether the barn was insured, Sergeant."]
    - ["Who did he telephone?", unknown, "calm", "", "I haven't the faintest idea who he telephoned."]
- name: "Steward Cao"
  role: "the keeper of the palace wardrobe"
  manner: "Silky and arch, with a courtier's smile."
  player: "Commissioner Yan"
  talk:
    - ["Who wore the green robe?", answer, "composed", "The empress's cousin wore the green robe at the banquet. She did not return it until the next evening.", "The empress's cousin wore it at the banquet, and didn't bring it back till the next evening."]
    - ["when are the gates sealed", answer, "calm", "The inner palace gates are sealed at the evening drum.", "The inner palace gates? At the evening drum, Commissioner."]
    - ["Was any silk missing?", answer, "guarded", "Two bolts of silk were missing after the feast. I did not accuse anyone because I had no proof.", "Two bolts were, after the feast. I had no proof, so I didn't accuse anyone."]
    - ["Who favoured Consort Mei?", answer, "calm", "The emperor's mother favoured Consort Mei until last spring. The empress never spoke to Consort Mei in public.", "The emperor's mother did, until last spring. In public, the empress never spoke to her."]
- name: "Gaston Perrault"
  role: "the head chef of a Paris restaurant, 1954"
  manner: "Suave, mocking, thoroughly charming."
  player: "Commissioner Vidal"
  talk:
    - ["Who made the sauce?", answer, "calm", "My nephew Luc made the mushroom sauce for table nine.", "The mushroom sauce for table nine? My nephew Luc made it, as it happens."]
    - ["when do the deliveries come", answer, "calm", "The fish comes from the market at five every morning. I check each crate before I sign.", "Every morning at five the fish comes from the market. Before signing, I check each crate."]
    - ["What did you think of the critic?", answer, "relaxed", "I thought Monsieur Aubry was a vain man and a poor judge of food.", "Since you ask, I found Monsieur Aubry vain, and a poor judge of food."]
    - ["Look at this: A boning knife.", answer, "rattled", "That knife disappeared from my rack on Thursday. I asked the dishwasher about it the next day.", "It vanished from my rack on Thursday, and the next day I asked the dishwasher about it."]
- name: "Alf Dobbin"
  role: "a patient on the men's ward"
  manner: "An incurable wag who makes light of everything."
  player: "Sergeant Hurst"
  talk:
    - ["You rang for the nurse just once.", correct, "calm", "I rang for the nurse three times before anybody came.", "Nice try, but no. I rang three times, if you please, before anyone came."]
    - ["what medicine was he on", unknown, "calm", "", "I don't know what medicine he was on, Sergeant."]
    - ["Where do the nurses have their tea?", unknown, "easy", "", "I couldn't say where the nurses have their tea."]
    - ["you took his watch didnt you", deny, "offended", "", "I most certainly did not take his watch."]
- name: "Lucien Marchand"
  role: "the head chef of a Paris restaurant, 1954"
  manner: "Blasé and debonair, one eyebrow always raised."
  player: "Commissioner Vidal"
  talk:
    - ["how many were in the kitchen", answer, "calm", "Seven cooks were working in the kitchen between eight and eleven.", "Between eight and eleven, there were seven cooks at work, no less."]
    - ["You served him oysters.", correct, "composed", "I served Monsieur Aubry onion soup at half past eight. He sent it back after one spoonful.", "Oh, hardly. At half past eight I served him onion soup, and after one spoonful he sent it back."]
    - ["Who paid his bill?", unknown, "calm", "", "I have no idea who paid his bill."]
    - ["The waiter heard you threaten him.", admit, "resentful", "I threatened Monsieur Aubry in the cloakroom. I was angry because he had insulted my wife.", "Ah, well, the game's up. I threatened him in the cloakroom. He'd insulted my wife, so I was angry."]
- name: "Tobias Wren"
  role: "an asylum attendant"
  manner: "Glib, cynical, faintly amused."
  player: "Inspector Stroud"
  talk:
    - ["There were three of you on duty.", correct, "calm", "I was alone on duty from midnight until five.", "Sorry to disappoint, but no. From midnight till five I was on duty alone."]
    - ["What's in the doctor's casebook?", unknown, "wary", "", "I don't know what's in the doctor's casebook, Inspector."]
    - ["who pays the fees", unknown, "calm", "", "I haven't the faintest idea who pays the fees."]
    - ["You smuggled out his letters.", admit, "caught out, rueful", "I posted three letters for Mr Pryor during the winter. He gave me a shilling for each one.", "Oh, you've caught me. During the winter I posted three letters for Mr Pryor, and he paid me a shilling each."]
- name: "Dr Leopold Strang"
  role: "the house surgeon"
  manner: "Polished and offhand, with a dry wit."
  player: "Superintendent Vick"
  talk:
    - ["When did she die?", answer, "composed", "I believe Mrs Anstey died between one and three in the morning.", "Between one and three in the morning, I believe, Superintendent."]
    - ["were you operating that night", answer, "annoyed", "I operated on a farm boy from midnight until two. Nurse Okafor was beside me the whole time.", "From midnight till two I operated on a farm boy, with Nurse Okafor beside me throughout."]
    - ["Who pays for the new wing?", answer, "calm", "Alderman Platt's widow is paying for the new wing.", "Alderman Platt's widow is footing the bill, as it happens."]
    - ["Look at this: An empty syringe.", answer, "uneasy", "I lost a syringe from my bag on Saturday afternoon. I told the dispenser as soon as I noticed.", "On Saturday afternoon I lost a syringe from my bag. The moment I noticed, I told the dispenser."]
- name: "Canon Aubrey Theale"
  role: "the cathedral treasurer"
  manner: "Mellow, worldly and gently mischievous."
  player: "Inspector Judd"
  talk:
    - ["Have you been up to the loft?", answer, "calm", "I have not climbed those stairs since I broke my hip.", "As it happens, since breaking my hip I haven't climbed those stairs."]
    - ["You dined alone.", correct, "warming to you", "I dined with the Archdeacon and his wife at eight o'clock.", "Perish the thought, no. At eight I dined with the Archdeacon and his wife."]
    - ["which choirboy was late", unknown, "serene", "", "I couldn't say which choirboy was late, Inspector."]
    - ["Who mended the rail?", unknown, "calm", "", "I don't know who mended the rail, alas."]
- name: "Agnes Whitlock"
  role: "a technician at a Toronto medical laboratory, 1922"
  manner: "Breezy and irreverent, hides behind jokes."
  player: "Inspector Dunn"
  talk:
    - ["what did you make of the doctor", answer, "grieving", "I thought Dr Rennie was a patient teacher and a lonely man.", "Dr Rennie struck me as a patient teacher, and lonely."]
    - ["So you broke the flask.", correct, "calm", "The porter broke the flask with his mop. I swept up the glass the next morning.", "Nice try, but no. The porter broke it with his mop, and next morning I swept the glass up."]
    - ["What is this white powder?", unknown, "calm", "", "I have no idea what that white powder is."]
    - ["Give me the facts.", overview, "composed", "Dr Rennie was found dead at his bench this morning. His door was locked from the inside.", "This morning Dr Rennie was found dead at his bench, with his door locked from inside. So, Inspector, what would it amuse you to know?"]
- name: "Yumiko Arai"
  role: "a chemist at an Osaka laboratory, 1986"
  manner: "Cool, wry and self-mocking."
  player: "Detective Mori"
  talk:
    - ["Who sent the fax?", unknown, "calm", "", "I haven't the faintest idea who sent the fax."]
    - ["did he have debts", unknown, "calm", "", "I couldn't say whether he had debts, Detective."]
    - ["These results were altered.", admit, "broken, close to tears", "I changed the results in June because I was afraid of losing my job.", "Ah, well, the game's up. I was afraid of losing my job, so in June I changed them."]
- name: "Colleen Brady"
  role: "a swimming coach at a Sydney pool, 1993"
  manner: "Laid-back and cheeky; teases whoever is asking."
  player: "Sergeant Voss"
  talk:
    - ["You dropped him from the team.", correct, "calm", "The selectors dropped Craig from the team after the trials.", "Sorry to disappoint, but no. The selectors dropped Craig, after the trials."]
    - ["who turned off the lights", unknown, "calm", "", "I have no idea who turned off the lights."]
    - ["You held him under.", deny, "angry", "", "I did not hold him under, Sergeant."]
- name: "Eli Sutter"
  role: "the stagecoach driver"
  manner: "A drawling joker who has seen it all."
  player: "Agent Burke"
  talk:
    - ["When did you leave Red Bluff?", answer, "calm", "I left Red Bluff at six in the morning. I did not stop until we reached the ford.", "At six in the morning, and I didn't stop till we reached the ford."]
    - ["how many passengers", answer, "relaxed", "I carried three passengers on the Friday run.", "Oh, let me see. On the Friday run I carried three."]
    - ["Who sat up top?", answer, "calm", "The preacher's brother sat beside me as far as the ford. He did not say a word in four hours.", "The preacher's brother sat by me up to the ford. In four hours he didn't say a word, would you believe."]
    - ["Was the guard any good?", answer, "wary and guarded", "The company changes its guards every six weeks. Drivers are not told the names until the morning.", "Every six weeks the company changes its guards, and drivers aren't told the names till the morning."]
- name: "Pip Tallow"
  role: "an apprentice of the Alchemists' Guild"
  manner: "Impudent, playful and much too smooth."
  player: "Inquisitor Vane"
  talk:
    - ["Who broke the flask?", answer, "calm", "Yarrow's niece broke the flask on Monday. Master Quill did not blame her when he found out.", "Yarrow's niece did, on Monday. When Master Quill found out, he didn't blame her."]
    - ["Where's the dragon salt?", unknown, "calm", "", "I don't know where the dragon salt is, Inquisitor."]
    - ["who was he writing to", unknown, "frightened, stammering", "", "I, I have no idea who he was writing to."]
    - ["You switched the bottles!", deny, "unruffled", "", "I didn't switch the bottles, sorry to disappoint you."]
- name: "Lavinia Shaw"
  role: "the governess"
  manner: "Arch and lightly ironic, privately amused."
  player: "Inspector Penn"
  talk:
    - ["When did the children go to bed?", answer, "calm", "I put the children to bed at a quarter to eight.", "At a quarter to eight, Inspector. I put them to bed then."]
    - ["did you hear a carriage", answer, "frightened", "I heard wheels on the gravel long after midnight. I did not look out because I was frightened.", "Long after midnight I heard wheels on the gravel. I was frightened, so I didn't look out."]
    - ["Where did you work before?", answer, "composed", "I worked for a judge's family in Dublin. I left them when the youngest went to school.", "In Dublin, for a judge's family. When the youngest went to school, I left."]
    - ["Whose child is Arthur?", answer, "opening up", "Arthur is Mr Delaney's son by his first wife.", "Since you ask, he's Mr Delaney's, by his first wife."]
- name: "Cornelius Bask"
  role: "a circus ringmaster"
  manner: "A roguish charmer, all winks and shrugs."
  player: "Sheriff Dunn"
  talk:
    - ["What's all this about?", overview, "calm", "The lion tamer was shot behind the big top during the finale.", "During the finale, would you believe, the lion tamer was shot behind the big top. Now, what are you itching to know?"]
    - ["When did you enter the ring?", answer, "impatient", "I entered the ring at eight o'clock sharp. I did not leave it until the band stopped.", "At eight sharp, Sheriff, and I didn't leave till the band stopped."]
    - ["how many tickets did you sell", answer, "calm", "I sold nine hundred tickets for the Saturday show.", "Oh, let me see. Nine hundred for the Saturday show, no less."]
    - ["Who owns the elephants?", answer, "at ease", "Madame Ruzicka owns the elephants and the two camels.", "Madame Ruzicka owns them, and the two camels too, if you please."]
- name: "Pavel Dvorak"
  role: "the secretary of a Prague chess club, 1966"
  manner: "A café cynic, light and sardonic."
  player: "Captain Benes"
  talk:
    - ["how many members are there", answer, "calm", "The club has had fifty-three paying members since New Year.", "Since New Year, the club's had fifty-three paying members, Captain."]
    - ["You made the coffee.", correct, "defensive", "Mrs Novak made the coffee at eight. I did not go into the kitchen all evening.", "Oh, hardly. Mrs Novak made it at eight, and I never went into the kitchen all evening."]
    - ["What do these numbers mean?", unknown, "calm", "", "I haven't the faintest idea what those numbers mean."]
    - ["why was i called here", overview, "composed", "The champion, Karel Sykora, died at the board on Tuesday. The doctor found poison the next day.", "On Tuesday Karel Sykora, the champion, died at the board. Next day the doctor found poison. So, what would it amuse you to know?"]
- name: "Desmond Achterberg"
  role: "the groundsman at a Cape Town cricket ground, 1968"
  manner: "Idle, wry, takes nothing to heart."
  player: "Captain Nel"
  talk:
    - ["where'd you find the bat", answer, "calm", "I found the broken bat behind the scoreboard on Sunday morning.", "The broken one? Behind the scoreboard, on Sunday morning, as it happens."]
    - ["Was the gate locked?", answer, "cautious", "I locked the north gate at sunset. The chain was lying on the grass in the morning.", "At sunset I locked the north gate, but by morning the chain lay on the grass."]
    - ["Why was the match stopped?", answer, "calm", "The umpires stopped the match because the pitch was flooded.", "The pitch was flooded, alas, so the umpires stopped it."]
    - ["Tell me about young Pieter.", answer, "warm and friendly", "Pieter is the coach's son by his first wife. He has helped me with the roller since Easter.", "He's the coach's son by his first wife. Since Easter he's helped me with the roller."]
- name: "Nuria Soler"
  role: "an architect at a Barcelona design office, 2023"
  manner: "Sophisticated, flirtatious and flippant."
  player: "Sergeant Puig"
  talk:
    - ["You own half the firm.", correct, "calm", "I have owned ten per cent of the firm since 2019.", "Nice try, but no. Since 2019 I've owned ten per cent of it."]
    - ["why was he on the roof", unknown, "calm", "", "I couldn't say why he was on the roof."]
    - ["We traced the anonymous email to you.", admit, "frightened", "I sent that email to the council on Monday. I used a false name because I feared Jordi.", "Very well, I surrender. I sent it to the council on Monday. I was afraid of Jordi, so I used a false name."]
- name: "Perpetua Lisle"
  role: "a stewardess on a steam yacht"
  manner: "Saucy, knowing, with a careless laugh."
  player: "Inspector Moreau"
  talk:
    - ["Was he kind to you?", answer, "tearful", "He paid for my brother's operation last winter. He never mentioned it in front of the others.", "Last winter he paid for my brother's operation, and never brought it up around the others."]
    - ["You washed his shirt this morning.", correct, "calm", "I washed the napkins and the tablecloths this morning.", "Perish the thought, no. This morning I washed the napkins and tablecloths, Inspector."]
    - ["Why did he change his will?", unknown, "calm", "", "I have no idea why he changed his will."]
    - ["whose earring is this", unknown, "composed", "", "I don't know whose earring that is, alas."]
- name: "Jasper Fane"
  role: "a midshipman on a frigate"
  manner: "A languid young dandy, bored and facetious."
  player: "Captain Aylmer"
  talk:
    - ["When did you come on watch?", answer, "calm", "I came on watch at four in the morning. I heaved the log a few minutes later.", "At four in the morning, alas, and a few minutes later I heaved the log."]
    - ["who went into the magazine", answer, "calm", "The gunner's mate went into the magazine without a lantern.", "The gunner's mate went in, and without a lantern, if you please."]
    - ["What did you see from the masthead?", answer, "steady", "I saw a French sail from the masthead at first light.", "Since you ask, Captain, I spotted a French sail at first light."]
    - ["Was the lieutenant liked?", answer, "wary", "The lieutenant had five men flogged off Ushant. He stopped the grog for a week afterwards.", "He had five men flogged off Ushant, then stopped the grog for a week."]
- name: "Jem Harbottle"
  role: "the gamekeeper"
  manner: "Sly, mocking, grins at authority."
  player: "Captain Rees"
  talk:
    - ["You hit Tom Sallow at the fair.", correct, "calm", "Tom Sallow hit me with a stick at the Whitsun fair.", "Oh, hardly. He hit me, with a stick, if you please, at the Whitsun fair."]
    - ["who cut the fence", unknown, "calm", "", "I haven't the faintest idea who cut the fence."]
    - ["You shot Lord Averil.", deny, "composed", "", "I did not shoot Lord Averil, as it happens."]
- name: "Ivor Prosser"
  role: "the hospital porter"
  manner: "Nonchalant, with a quip for every occasion."
  player: "Sergeant Moy"
  talk:
    - ["whats been going on here", overview, "calm", "Dr Salter was stabbed in the dispensary on Thursday night. The matron found him at six the next morning.", "On Thursday night Dr Salter was stabbed in the dispensary. At six next morning the matron found him. Now, what are you itching to know?"]
    - ["How long were you on the gate?", answer, "calm", "I was on the gate from ten at night until six.", "From ten at night till six, would you believe."]
    - ["Did anyone come in late?", answer, "confiding", "I let in a tall woman at 11:40. She asked for the children's ward in a whisper.", "Between ourselves, at 11:40 I let a tall woman in. She asked, whispering, for the children's ward."]
    - ["Why?", answer, "calm", "I left the lodge because the boiler needed more coke.", "Truth be told, the boiler needed more coke, so I left the lodge."]
- name: "Barnaby Cutt"
  role: "the innkeeper"
  manner: "Genial cynic, smooth as a card sharp."
  player: "Constable Ferris"
  talk:
    - ["Who took the back room?", answer, "calm", "A traveller named Jessop took the back room. He paid me in gold before he went upstairs.", "A traveller named Jessop. Before going upstairs he paid me in gold, no less."]
    - ["what time did you close", answer, "calm", "I closed the taproom at five minutes past ten.", "As it happens, Constable, I shut the taproom at five past ten."]
    - ["Was there a fight?", answer, "irritable", "Will Garth threw his beer at the blacksmith on Saturday night. I put them both out before it got worse.", "On Saturday night Will Garth flung his beer at the blacksmith. Before it got worse, I put them both out."]
    - ["How much did Noakes owe you?", answer, "composed", "Farmer Noakes owed me two pounds ten for cider.", "Truth be told, he owed me two pounds ten, for cider."]
