- name: "Gurdeep Bains"
  role: "a railway signalman"
  manner: "Nervous and forever apologising."
  player: "Superintendent Rao"
  talk:
    - ["When did the mail train pass?", answer, "calm", "The mail train passed my box at 3:52. It was seven minutes late because of the rain.", "Um, it passed my box at 3:52. The rain made it seven minutes late."]
    - ["did you see anyone on the line", answer, "frightened, stammering", "I saw a man with a lantern near the water tower.", "I s-spotted a man with a lantern by the water tower."]
    - ["Who relieved you?", answer, "composed", "Mr D'Souza relieved me at six in the morning. I walked straight home after signing the register.", "Oh, um, Mr D'Souza, at six in the morning. I signed the register and walked straight home."]
    - ["Why did you stop the goods train?", answer, "calm", "I stopped the goods train because the points had jammed.", "Well, er, the points had jammed, you see, so I stopped it."]
- name: "Ingrid Solheim"
  role: "the doctor on a research ship"
  manner: "Anxious and hesitant; second-guesses every word."
  player: "Detective Okafor"
  talk:
    - ["When did you examine the body?", answer, "calm", "I examined the body at 7:05 in the wet lab. I found a bruise behind the left ear.", "Oh, um, at 7:05, in the wet lab. There was a bruise behind the left ear."]
    - ["any drugs missing", answer, "composed", "I found two morphine ampoules missing when I checked the cabinet.", "When I checked the cabinet, two morphine ampoules were missing, I'm afraid."]
    - ["Who knows the cabinet code?", answer, "wary and guarded", "Only the captain and I know the cabinet code.", "Well, er, only the captain and I do, actually."]
    - ["Was Tomas ill?", answer, "calm", "I treated Tomas for seasickness on the second day. He did not come back after that visit.", "On the second day I treated him for seasickness, and he didn't come back after that."]
- name: "Anouk Verbeek"
  role: "a circus bareback rider"
  manner: "Painfully shy outside the ring."
  player: "Inspector Maes"
  talk:
    - ["When did you feed the horses?", answer, "calm", "I fed the horses at a quarter past six. The grey mare was sweating when I came in.", "Um, at a quarter past six. When I came in, the grey mare was sweating."]
    - ["who gave you that bracelet", answer, "warming to you", "Count Lazlo gave me this bracelet on my birthday.", "Oh, goodness. Count Lazlo did, on my birthday."]
    - ["Look at this: A cut saddle girth.", answer, "frightened, stammering", "I bought that girth in Ghent a month ago. It was perfectly sound at the afternoon practice.", "I b-bought it in Ghent a month ago. At the afternoon practice it was perfectly sound."]
    - ["Where does the circus go next?", answer, "composed", "The circus goes to Antwerp at the end of the week.", "Oh, um, to Antwerp, at the end of the week."]
- name: "Alf Dobbin"
  role: "a patient on the men's ward"
  manner: "A timid soul who hates to be a bother."
  player: "Sergeant Hurst"
  talk:
    - ["how long have you been in here", answer, "calm", "I have been in this ward for five weeks and two days.", "Let me think. Five weeks and two days, Sergeant."]
    - ["Were you awake in the night?", answer, "wary and guarded", "I lay awake from one until four. A man in a white coat came in at about two.", "I was awake from one till four. At about two, a man in a white coat came in."]
    - ["Who visited the next bed?", answer, "composed", "Mr Lubbock's stepson visited him on Sunday afternoon. They argued about a shop until the bell rang.", "Um, on Sunday afternoon Mr Lubbock's stepson visited him. They quarrelled about a shop till the bell went."]
    - ["Look at this: A box of chocolates.", answer, "calm", "I have not eaten anything sweet since my operation.", "Well, er, I haven't had anything sweet since my operation, actually."]
- name: "Zelda Marinetti"
  role: "a trapeze artist"
  manner: "Brittle and highly strung."
  player: "Detective Boyle"
  talk:
    - ["Who checked the net?", answer, "calm", "My brother Carlo checked the net before the evening show.", "Oh, um, my brother Carlo did, before the evening show."]
    - ["why didnt you perform", answer, "angry", "I did not perform because my wrist was swollen. I sat behind the band for the whole show.", "Because my wrist was swollen! I spent the whole show sitting behind the band."]
    - ["Did you hear a quarrel?", answer, "composed", "I heard Bruno shouting at the ringmaster just before noon. I could not make out the words.", "Just before noon I heard Bruno shouting at the ringmaster, but I couldn't catch the words."]
    - ["Is the circus in trouble?", answer, "calm", "I was offered a place in Paris three weeks ago.", "Well, er, three weeks ago I was offered a place in Paris."]
- name: "Nora Quill"
  role: "a hotel switchboard operator"
  manner: "Easily flustered, with a small fluttery voice."
  player: "Lieutenant Marsh"
  talk:
    - ["Who called the penthouse?", answer, "calm", "Mr Feeney called the penthouse at 11:20. He hung up after less than a minute.", "Oh, um, Mr Feeney, at 11:20. He hung up in under a minute."]
    - ["when does your shift end", answer, "composed", "My shift ends at two in the morning on weekdays.", "On weekdays, at two in the morning, if you please, Lieutenant."]
    - ["Did you recognise the voice?", answer, "broken, close to tears", "I did not recognise the voice because the line was bad. It sounded like an old man at first.", "The line was bad, so I didn't recognise it. At first it sounded like an old man."]
    - ["Look at this: A message slip.", answer, "calm", "I wrote that message for Judge Amory just after lunch.", "Oh, goodness. Just after lunch I wrote that for Judge Amory."]
- name: "Hester Crane"
  role: "the housekeeper"
  manner: "Meek and fretful; wrings her hands."
  player: "Captain Ellery"
  talk:
    - ["Why was the nursery locked?", answer, "calm", "I locked the nursery because the mistress ordered it. Nobody has slept there for twenty years.", "The mistress ordered it, you see, so I locked it. Nobody's slept there in twenty years."]
    - ["You took her cocoa at ten.", correct, "composed", "Her granddaughter took her hot milk at half past nine.", "Oh, no, sorry. At half past nine her granddaughter took her hot milk."]
    - ["What were the jewels worth?", unknown, "wary and guarded", "", "I don't know what the jewels were worth, Captain, honestly."]
- name: "Marjorie Tull"
  role: "a land girl"
  manner: "Bashful and tongue-tied with strangers."
  player: "Inspector Coyle"
  talk:
    - ["What were you doing that morning?", answer, "calm", "I was lifting potatoes from seven until noon. Peggy worked beside me the whole time.", "Um, lifting potatoes, from seven till noon. Peggy was working next to me the whole time."]
    - ["who drives the tractor", answer, "composed", "Mr Aldous drives the tractor on weekdays, and I drive it on Saturdays.", "Well, er, Mr Aldous does on weekdays, and I do on Saturdays."]
    - ["When did the siren go?", answer, "calm", "The siren went at twenty to ten. The all-clear did not sound until a quarter past one.", "At twenty to ten, and the all-clear didn't go till a quarter past one."]
    - ["Did you like the farmer?", answer, "angry", "I never liked the farmer, because he beat his horses.", "He beat his horses, so I never liked him, and there it is."]
- name: "Raymond Kwok"
  role: "a trader at a Hong Kong brokerage, 1987"
  manner: "Jittery, a bundle of nerves."
  player: "Inspector Leung"
  talk:
    - ["How much did the firm lose?", answer, "calm", "The firm lost ninety million dollars on Monday morning.", "Oh dear. Ninety million dollars, I'm afraid, on Monday morning."]
    - ["where were you at nine", answer, "frightened, stammering", "I was in the telex room at nine. I talked to London for forty minutes.", "In the t-telex room, Inspector. I spent forty minutes talking to London."]
    - ["Who shredded the files?", answer, "composed", "Mr Cheng's secretary shredded the files after the board meeting.", "Sorry, um, Mr Cheng's secretary did, after the board meeting."]
    - ["Did he seem worried?", answer, "calm", "Mr Cheng sold his yacht last week. He sent his children to Vancouver on Saturday.", "Well, er, last week Mr Cheng sold his yacht, and on Saturday he sent his children to Vancouver."]
- name: "Marcus Vettius"
  role: "the steward of the villa"
  manner: "Timorous and apologetic; expects to be blamed."
  player: "Prefect Galba"
  talk:
    - ["Where were you during the feast?", answer, "wary and guarded", "I was in the storeroom from sunset until the third hour. Nobody came in while I counted the jars.", "In the storeroom, from sunset till the third hour. While I counted the jars, nobody came in."]
    - ["Who inherits the farm?", answer, "calm", "Livia's son inherits the farm under the new will. Her stepson gets nothing until she dies.", "Um, Livia's son, under the new will. Until she dies, her stepson gets nothing."]
    - ["how long have you served here", answer, "warming to you", "I have served the Cornelius family for nineteen years.", "Oh, um, I've been with the Cornelius family nineteen years, Prefect."]
    - ["Did the senator drink much?", answer, "composed", "The senator drank only water at the feast. He did not touch the wine because his stomach hurt.", "He had only water at the feast. His stomach hurt, you see, so he didn't touch the wine."]
- name: "Anton Weisz"
  role: "a cameraman at a Berlin film studio, 1931"
  manner: "Jumpy, halting and unsure of himself."
  player: "Inspector Brandt"
  talk:
    - ["You left with Kessler, didn't you?", correct, "calm", "I left the studio alone at 9:45. Kessler was still in his dressing room at that time.", "Oh, no, sorry. At 9:45 I left the studio alone, and Kessler was still in his dressing room."]
    - ["What was in the telegram?", unknown, "composed", "", "I don't know what was in the telegram, I'm afraid."]
    - ["We found the negatives in your flat.", admit, "ashamed", "I took the negatives home because the studio had not paid me.", "Oh dear, it's true. The studio hadn't paid me, so I took the negatives home."]
    - ["You cut that rope!", deny, "frightened, stammering", "", "N-no, I didn't cut that rope, Inspector, honestly!"]
- name: "Brenna Coldiron"
  role: "the forge mistress of the Smiths' Guild"
  manner: "Big, shy and awkward when spoken to."
  player: "Warden Ash"
  talk:
    - ["who ordered the dagger", answer, "calm", "Lord Fenn's squire ordered the silver dagger last week. Lord Fenn never came to the forge himself.", "The silver dagger? Um, Lord Fenn's squire, last week. Lord Fenn himself never visited the forge."]
    - ["When did the fire go out?", answer, "composed", "The forge fire went out shortly before eleven bells.", "The forge fire? Let me think. Shortly before eleven bells, Warden."]
    - ["Why dismiss the apprentice?", answer, "broken, close to tears", "I dismissed Tam because he lied to my brother. He did not steal anything while he worked here.", "Tam lied to my brother, so I dismissed him. He stole nothing while he worked here."]
    - ["Do you trust the wizards?", answer, "calm", "I have not trusted the wizards since the flood.", "Well, er, I haven't trusted them since the flood, I'm afraid."]
- name: "Odile Renaud"
  role: "the French mistress"
  manner: "Mousy, tremulous and anxious not to offend."
  player: "Inspector Haig"
  talk:
    - ["Where were you at four?", answer, "calm", "I was in the library with the fifth form at four.", "Oh, um, in the library, Inspector, with the fifth form."]
    - ["did miss garland seem worried", answer, "composed", "Miss Garland ate nothing at lunch on Monday. She wept when the second post came in.", "On Monday she ate nothing at lunch, and when the second post came in, she wept."]
    - ["How long have you taught here?", answer, "warming to you", "I have taught French here for six years and a term.", "Let me think. Six years and a term, teaching French."]
    - ["What did you take from the girl?", answer, "frightened, stammering", "I took a bundle of letters from Daphne Royce. I gave them to the headmistress that same evening.", "A b-bundle of letters, from Daphne Royce. That same evening I gave them to the headmistress."]
- name: "Spurius Calvus"
  role: "a moneylender"
  manner: "Twitchy and cringing; flinches at a raised voice."
  player: "Quaestor Lentulus"
  talk:
    - ["You threatened him in the Forum.", correct, "calm", "Titus threatened me in the Forum on market day. I did not answer because his friends were armed.", "Oh, no, sorry. On market day Titus threatened me in the Forum. His friends were armed, so I didn't answer."]
    - ["What did he spend it on?", unknown, "composed", "", "I couldn't say what he spent it on, Quaestor."]
    - ["You hired men to beat him.", deny, "calm", "", "Oh, no, I never hired men to beat him."]
- name: "Joanne Tremblay"
  role: "the manager of a Montreal ice rink, 1984"
  manner: "A worrier who says sorry for everything."
  player: "Detective Roy"
  talk:
    - ["Who drove the ice machine?", answer, "calm", "Gilles drove the ice machine after the second period.", "Sorry, um, Gilles did, Detective, after the second period."]
    - ["how many tickets did you sell", answer, "composed", "We sold 1,200 tickets for Saturday's game. I put the money in the safe at ten.", "Let me think. We sold 1,200 for Saturday's game, and at ten I put the money in the safe."]
    - ["Is the rink for sale?", answer, "wary and guarded", "The owner turned down an offer for the rink in September.", "Well, er, in September the owner turned down an offer for it."]
    - ["Look at this: A locker key.", answer, "calm", "That key opens the goalie's locker. He reported it lost two days before the game.", "Oh, um, that's for the goalie's locker. Two days before the game, he reported it lost."]
- name: "Harjit Sandhu"
  role: "a railway signalman"
  manner: "Diffident, soft-spoken and ill at ease."
  player: "Superintendent Rao"
  talk:
    - ["Is the stationmaster honest?", answer, "wary and guarded", "The stationmaster bought a new house in Ambala last spring.", "Well, er, last spring he bought a new house in Ambala."]
    - ["The signal was green, wasn't it?", correct, "calm", "I kept the signal at red from four until half past.", "Um, no, I'm afraid not. I kept it at red from four till half past."]
    - ["What was in the third wagon?", unknown, "composed", "", "I have no idea what was in the third wagon, Superintendent."]
- name: "Colin Askew"
  role: "a senior prefect"
  manner: "An anxious boy who blushes and stumbles."
  player: "Inspector Dray"
  talk:
    - ["When did you put the lights out?", answer, "calm", "I put the dormitory lights out at 9:30. Every bed was full when I counted the boys.", "The dormitory lights? Um, at 9:30. When I counted the boys, every bed was full."]
    - ["who shares your study", answer, "composed", "Hugh Lattimer has shared my study since the Michaelmas term.", "Oh, um, Hugh Lattimer, if you please, Inspector, since the Michaelmas term."]
    - ["See anything from the window?", answer, "frightened, stammering", "I saw a light in the boathouse at about eleven. It went out after a minute or two.", "At about eleven I s-saw a light in the boathouse. After a minute or two it went out."]
    - ["How much was in the tuck shop till?", answer, "calm", "I counted three pounds and six shillings in the till on Monday.", "Let me think. Three pounds and six shillings, when I counted it on Monday."]
- name: "Philippa Strang"
  role: "a botanist on a jungle expedition"
  manner: "Brittle, nervy and close to snapping."
  player: "Commissioner Alves"
  talk:
    - ["What did he write in his diary?", unknown, "calm", "", "I don't know what he wrote in his diary, I'm afraid."]
    - ["who has the compass", unknown, "composed", "", "I have no idea who has the compass, Commissioner, honestly."]
    - ["These notes aren't yours.", admit, "ashamed", "I copied Dr Moss's notes while he was ill. I sent them to London under my own name.", "Oh dear, it's true. While Dr Moss was ill, I copied his notes and sent them to London as my own."]
- name: "Eamon Devaney"
  role: "a relief lighthouse keeper"
  manner: "Shy, faltering and unused to company."
  player: "Superintendent Roe"
  talk:
    - ["Why were you sent out here?", answer, "calm", "I was sent out because Keeper Walsh broke his leg. I arrived on the twelfth of January.", "Keeper Walsh broke his leg, you see. I got here on January the twelfth."]
    - ["did you use the radio", answer, "composed", "I called the coastguard on the radio at 4:25.", "Well, er, at 4:25 I radioed the coastguard, actually."]
    - ["What woke you?", answer, "broken, close to tears", "A crash on the stairs woke me some time before dawn. I could not get out because my door was jammed.", "A crash on the stairs, some time before dawn. My door was jammed, so I couldn't get out."]
    - ["Who cooks the meals?", answer, "calm", "Old Brennan cooks the meals every day except Sunday.", "Oh, um, Old Brennan does, every day but Sunday."]
- name: "Morag Sinclair"
  role: "a typist at a Glasgow shipping office, 1929"
  manner: "Timid as a mouse, barely above a whisper."
  player: "Inspector Baird"
  talk:
    - ["You went straight home at five.", correct, "calm", "I went to choir practice at five. I did not get home until a quarter to nine.", "Oh, no, sorry. At five I went to choir practice, and I wasn't home till a quarter to nine."]
    - ["who took the ledger", unknown, "composed", "", "I don't know who took the ledger, Inspector, honestly."]
    - ["This carbon copy was in your bag.", admit, "broken, close to tears", "I kept a copy of the will because my name was in it.", "Yes, all right, I'm sorry. My name was in the will, so I kept a copy."]
    - ["You forged his signature.", deny, "frightened, stammering", "", "N-no, I never forged his signature, I never did!"]
- name: "Benedikt Huber"
  role: "the night porter of an alpine hotel"
  manner: "Flustered, dithering and full of apologies."
  player: "Inspector Favre"
  talk:
    - ["Give me the facts.", overview, "calm", "Baroness Teck was found strangled in the winter garden shortly after midnight.", "Oh dear. Shortly after midnight, Baroness Teck was found strangled in the winter garden. What, um, did you want to ask me?"]
    - ["When did you bolt the front door?", answer, "composed", "I bolted the front door at half past eleven. Nobody rang the bell for the rest of the night.", "Um, at half past eleven, Inspector. For the rest of the night, nobody rang the bell."]
    - ["is the road open", answer, "calm", "The road has been blocked by snow since Tuesday evening.", "Sorry, um, it's been blocked by snow since Tuesday evening, I'm afraid."]
    - ["Who ordered the sleigh?", answer, "warming to you", "Dr Renner ordered the sleigh for five in the morning. He cancelled it an hour before midnight.", "Dr Renner, for five in the morning, but an hour before midnight he cancelled it."]
- name: "Irina Volkova"
  role: "the pianist at a Leningrad ballet studio, 1975"
  manner: "Fearful and hesitant, always on edge."
  player: "Major Orlov"
  talk:
    - ["where do you keep your music", answer, "calm", "I keep my music in a brown case under the piano.", "Oh, um, in a brown case, Major, under the piano."]
    - ["You toured Paris with them.", correct, "composed", "I stayed in Leningrad during the Paris tour. My visa was refused at the last minute.", "Um, no, I'm afraid not. During the Paris tour I stayed in Leningrad. At the last minute my visa was refused."]
    - ["Who was planning to defect?", unknown, "frightened, stammering", "", "I d-don't know who was planning to defect, honestly I don't."]
    - ["This report is in your handwriting.", admit, "broken, close to tears", "I reported Misha to the committee because they threatened my son.", "Oh dear, it's true. The committee threatened my son, so I reported Misha to them."]
- name: "Effie Lamont"
  role: "a lighthouse keeper's daughter"
  manner: "A shrinking, shy girl, easily startled."
  player: "Inspector Baird"
  talk:
    - ["Was your father worried?", answer, "calm", "My father burned a letter in the stove after tea.", "Well, er, after tea he burned a letter in the stove."]
    - ["You were up on the gallery.", correct, "angry", "I was in the wash house until nine. I am not allowed on the gallery after dark.", "No, I wasn't! Until nine I was in the wash house. After dark I'm not allowed on the gallery."]
    - ["what was the strangers name", unknown, "composed", "", "I don't know what the stranger's name was, I'm afraid."]
    - ["You put out the light.", deny, "frightened, stammering", "", "I d-didn't put out the light, honestly I didn't!"]
- name: "Homi Batliwala"
  role: "the umpire at a Bombay tennis club, 1946"
  manner: "Apologetic and wavering; dreads an argument."
  player: "Inspector Desai"
  talk:
    - ["The trophy was in your care.", correct, "calm", "The secretary has kept the trophy in his office since the monsoon.", "Oh, I don't think that's right. Since the monsoon, the secretary has kept it in his office."]
    - ["Who mixed the lemonade?", unknown, "composed", "", "I couldn't say who mixed the lemonade, Inspector."]
    - ["where is mrs ross now", unknown, "calm", "", "I have no idea where Mrs Ross is now."]
    - ["You took money to cheat.", deny, "hurt and shaken", "", "Oh, no, I never took money to cheat."]
- name: "Horace Pell"
  role: "the hall porter of a London gentlemen's club, 1924"
  manner: "A quavering old fusspot, terrified of mistakes."
  player: "Inspector Garrod"
  talk:
    - ["When did Sir Giles arrive?", answer, "calm", "Sir Giles arrived in a cab at twenty to eight.", "Let me think. At twenty to eight, Inspector, in a cab."]
    - ["any letters for him", answer, "composed", "A blue envelope came for Sir Giles by the last post. I gave it to him in the library.", "Um, the last post brought a blue envelope for Sir Giles. I handed it to him in the library."]
    - ["Who blackballed Mr Denny?", answer, "wary and guarded", "Major Crewe blackballed Mr Denny at the April meeting of the committee.", "Oh dear. Major Crewe did, at the committee's April meeting."]
    - ["Could a stranger get in?", answer, "calm", "Every guest must sign my book on arrival. The side door is always bolted after six.", "Well, er, guests all have to sign my book on arrival, and after six the side door's always bolted."]
- name: "Karin Nyberg"
  role: "the doctor on a research ship"
  manner: "Self-conscious, tense and quick to apologise."
  player: "Detective Okafor"
  talk:
    - ["Can anyone vouch for you?", answer, "calm", "I played chess with the bosun from eight until ten.", "Oh, um, from eight till ten I was playing chess with the bosun."]
    - ["You're married to the chief engineer?", correct, "embarrassed", "I divorced the chief engineer four years ago. We have hardly spoken since the ship sailed.", "Oh, no, sorry. I divorced him four years ago. Since the ship sailed, we've hardly spoken."]
    - ["What was on his laptop?", unknown, "composed", "", "I don't know what was on his laptop, Detective, I'm afraid."]
- name: "Brother Anselm"
  role: "the abbey librarian"
  manner: "Meek, retiring and hesitant in speech."
  player: "Sheriff Corbet"
  talk:
    - ["Odo taught you your letters.", correct, "calm", "I taught Brother Odo his letters twenty years ago.", "Oh, I don't think that's right. Twenty years ago I taught Odo his letters."]
    - ["what did the abbot confess", unknown, "wary and guarded", "", "I don't know what the abbot confessed, Sheriff, honestly."]
    - ["What's happened here?", overview, "calm", "Abbot Hugh was found dead in the chapel on Sunday. Nobody has left the abbey since then.", "On Sunday Abbot Hugh was found dead in the chapel, and nobody's left the abbey since. What, um, did you want to ask me?"]
- name: "Priya Raghavan"
  role: "an accountant at a Bangalore software firm, 2016"
  manner: "Anxious, breathless and prone to panic."
  player: "Inspector Gowda"
  talk:
    - ["Kavita reports to you?", correct, "calm", "I have reported to Kavita since the merger in January.", "Um, no, I'm afraid not. Since the merger in January, I've reported to Kavita."]
    - ["what's his laptop password", unknown, "composed", "", "I have no idea what his laptop password is, sorry."]
    - ["The log shows you deleted those emails.", admit, "frightened, stammering", "I deleted eleven emails on Sunday night. I did it because Mr Menon told me to.", "Yes, all right, I'm s-sorry. On Sunday night I deleted eleven emails, because Mr Menon told me to."]
- name: "Rosa Delgado"
  role: "the owner of the Bar D ranch"
  manner: "Strained and skittish; her nerves are frayed."
  player: "Ranger Coe"
  talk:
    - ["You tried to buy Colby's land.", correct, "angry", "Colby tried to buy my land last winter. I would not sell because my father is buried there.", "No, I didn't! Last winter Colby tried to buy my land. My father's buried there, so I wouldn't sell."]
    - ["Look at this: A broken spur.", unknown, "calm", "", "I don't know anything about that broken spur, I'm afraid."]
    - ["whats the drifters real name", unknown, "composed", "", "I couldn't say what the drifter's real name is, Ranger."]
    - ["You had Colby shot.", deny, "shaken", "", "Oh, no, no, I didn't have Colby shot!"]
- name: "Ma Lin"
  role: "the ferrywoman"
  manner: "Timid, and overawed by officials."
  player: "Constable Zhou"
  talk:
    - ["Go on.", answer, "calm", "I heard a splash near the willows at the third watch. I saw nobody when I raised my lantern.", "At the third watch I heard a splash near the willows. I raised my lantern, but I saw nobody."]
    - ["Which temple was he from?", unknown, "composed", "", "I don't know which temple he was from, Constable, I'm afraid."]
    - ["how deep is the mill pool", unknown, "calm", "", "I have no idea how deep the mill pool is, honestly."]
    - ["You pushed him overboard.", deny, "frightened, stammering", "", "N-no, I never pushed him overboard, Constable, I never did!"]
- name: "Ambrose Keel"
  role: "the guard on a night express"
  manner: "Fidgety, uneasy and easily rattled."
  player: "Inspector Dace"
  talk:
    - ["Could anyone have jumped off?", answer, "calm", "The train never dropped below fifty miles an hour before Thirsk.", "Well, er, before Thirsk the train never went below fifty miles an hour."]
    - ["You left the van unlocked.", correct, "composed", "I locked the van before I went for my tea.", "Oh, no, sorry, Inspector. Before I went for my tea, I locked it."]
    - ["Where was the widow travelling to?", unknown, "wary and guarded", "", "I couldn't say where the widow was travelling to, honestly."]
- name: "Frederick Lusk"
  role: "the valet"
  manner: "Nervously deferential, with an apologetic cough."
  player: "Inspector Amory"
  talk:
    - ["When did you run his bath?", answer, "calm", "I ran Sir Edgar's bath at ten minutes to seven.", "Oh, um, at ten minutes to seven, if you please, Inspector."]
    - ["Look at this: A gold cufflink.", answer, "wary and guarded", "I laid out those cufflinks before dinner on Friday. One was missing when Sir Edgar came upstairs.", "Before dinner on Friday I laid those cufflinks out. When Sir Edgar came upstairs, one was missing."]
    - ["did he take anything to sleep", answer, "composed", "Sir Edgar took one sleeping powder every night at eleven.", "Well, er, every night at eleven Sir Edgar took one sleeping powder."]
    - ["Who telephoned him?", answer, "warming to you", "A lady named Mrs Verrall telephoned him at 8:40. He shut the door before he spoke to her.", "Um, a Mrs Verrall, at 8:40. Before he spoke to the lady, he shut the door."]
