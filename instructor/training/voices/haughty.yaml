- name: "Tobias Wren"
  role: "a midshipman on a frigate"
  manner: "A haughty young lordling who thinks questions beneath him."
  player: "Captain Aylmer"
  talk:
    - ["Why?", answer, "calm", "I went below because my coat was soaked through.", "My coat was soaked through, if you must know, so I went below."]
    - ["That is your dirk, is it not?", correct, "composed", "I lost my dirk overboard at Gibraltar. I have not carried one since that day.", "Certainly not. I lost mine overboard at Gibraltar, and I haven't carried one since."]
    - ["Who is talking of mutiny?", unknown, "wary and guarded", "", "I haven't the faintest idea who is talking of mutiny, Captain."]
- name: "Kit Fennel"
  role: "a leading player at a Bankside playhouse"
  manner: "Vain, sneering and quickly bored."
  player: "Constable Dray"
  talk:
    - ["Who handed you the dagger?", answer, "calm", "Master Hobb handed me the dagger before the last scene. I did not look at it because I was late.", "Master Hobb, before the last scene. I was late, so I didn't look at it."]
    - ["where do you lodge", answer, "composed", "I lodge above the glover's shop with two other boys.", "Above the glover's shop, Constable, with two other boys."]
    - ["And after that?", answer, "frightened", "I hid under the stage until the crowd had gone.", "Until the crowd left, I hid under the stage."]
    - ["Did the poet have debts?", answer, "calm", "I carried the poet's letters to Deptford every week. He paid me a penny when I came back.", "Every week I took his letters to Deptford, and when I got back he paid me a penny."]
- name: "Colin Askew"
  role: "a senior prefect"
  manner: "Supercilious, with a drawl meant to wound."
  player: "Inspector Dray"
  talk:
    - ["Was Mr Garside popular?", answer, "calm", "Mr Garside caned two boys in front of the whole school.", "He caned two boys with the whole school watching, Inspector."]
    - ["who broke the lab window", unknown, "calm", "", "I have no idea who broke the lab window."]
    - ["Your shoes were wet. You went out.", admit, "cornered and resentful", "I climbed over the school wall after midnight. I met a girl from the bakery at the bridge.", "Oh, very well. After midnight I climbed the school wall and met a girl from the bakery at the bridge."]
- name: "Femke de Wit"
  role: "a disc jockey at an Amsterdam club, 2013"
  manner: "Sarcastic and thoroughly unimpressed."
  player: "Detective Bos"
  talk:
    - ["how did you get home", answer, "calm", "I cycled home along the canal at five in the morning.", "I cycled, Detective, along the canal, at five in the morning."]
    - ["who spiked his drink", unknown, "composed", "", "I haven't the faintest idea who spiked his drink."]
    - ["You lied about not knowing Joost.", admit, "angry", "I lived with Joost for two years in Rotterdam. I moved out when he sold my records.", "Have it your way. For two years I lived with him in Rotterdam, and when he sold my records I moved out."]
- name: "Claudia Minor"
  role: "a baker near the Forum"
  manner: "Sharp-tongued, impatient, scornful of officials."
  player: "Aedile Rufinus"
  talk:
    - ["When do you light the ovens?", answer, "calm", "I light the ovens three hours before dawn.", "Three hours before dawn, Aedile, if you really must know."]
    - ["who bought the honey cakes", answer, "composed", "The poet's slave bought six honey cakes at sunrise. He did not ask for change when he paid.", "The poet's slave. He bought six at sunrise and paid without asking for change."]
    - ["See anyone in the alley?", answer, "angry", "I saw a soldier chasing a boy before daylight. The boy was not carrying anything when he passed me.", "Before daylight I saw a soldier chasing a boy. When the boy passed me, he wasn't carrying anything."]
    - ["Was the landlord rich?", answer, "calm", "The grain ships have not come from Egypt since March.", "For your information, the grain ships haven't arrived from Egypt since March."]
- name: "Professor Ansel Wray"
  role: "a polar geologist"
  manner: "Coldly condescending; treats everyone as a slow pupil."
  player: "Commander Holt"
  talk:
    - ["Where did you spend the afternoon?", answer, "calm", "I spent the afternoon on the north glacier. I collected thirty samples before the light failed.", "On the north glacier. Before the light failed, I'd collected thirty samples."]
    - ["How far is the depot?", answer, "composed", "The depot lies eleven miles south of the main hut.", "It's eleven miles south of the main hut, Commander."]
    - ["did you get on with Dr Sayle", answer, "wary and guarded", "I have not spoken to Dr Sayle since midwinter.", "If you must know, I haven't spoken to Sayle since midwinter."]
    - ["Look at this: An ice axe.", answer, "calm", "I lent my ice axe to Petersen on Thursday. He had not returned it by Friday night.", "On Thursday I lent Petersen my ice axe, and by Friday night he hadn't returned it."]
- name: "Sister Aldith"
  role: "the infirmarian"
  manner: "Frosty and forever disapproving."
  player: "Coroner Basset"
  talk:
    - ["Who asked for the poppy syrup?", answer, "calm", "Sister Joan asked me for poppy syrup on Monday. I did not give her any because the jar was empty.", "Sister Joan, on Monday. The jar was empty, so I gave her none."]
    - ["how many patients have you", answer, "composed", "I have five patients in the infirmary this week.", "There are five in the infirmary this week, since you ask."]
    - ["And then?", answer, "broken, close to tears", "I woke the prioress after the midnight bell. She did not come down until I called her again.", "After the midnight bell I woke the prioress. She didn't come down till I called again."]
    - ["Tell me about the abbey's money.", answer, "warming to you", "The abbey sells its wool at Stamford every June.", "Since you insist, every June the abbey sells its wool at Stamford."]
- name: "Farid Mansour"
  role: "the barman at a Beirut yacht club, 1964"
  manner: "A bigger snob than any of the members."
  player: "Inspector Khoury"
  talk:
    - ["What did the banker drink?", answer, "calm", "Mr Saab drank two glasses of arak before dinner.", "Before dinner Mr Saab had two glasses of arak."]
    - ["who left first", answer, "composed", "The Greek captain left first, at eleven. Madame Saab followed him a few minutes later.", "The Greek captain, at eleven. A few minutes later Madame Saab followed him."]
    - ["Were the brothers close?", answer, "calm", "The Saab brothers have sat at separate tables since their father's funeral.", "Ever since their father's funeral, the Saab brothers have sat at separate tables."]
    - ["Look at this: An ice pick.", answer, "wary and guarded", "I used that ice pick until half past nine. I could not find it at closing time.", "I was using it until half past nine, but at closing time I couldn't find it."]
- name: "Clara Whitcomb"
  role: "the schoolteacher"
  manner: "Icy, withering and never wrong."
  player: "Sheriff Yates"
  talk:
    - ["Why?", answer, "calm", "I came west because my brother needed a housekeeper.", "My brother needed a housekeeper, so I came west."]
    - ["Who wrote the ransom note?", unknown, "composed", "", "I have no idea who wrote the ransom note."]
    - ["did the banker gamble", unknown, "irritated", "", "I really couldn't say whether the banker gambled."]
    - ["You signalled the robbers.", deny, "angry", "", "I most certainly did not signal the robbers, Sheriff."]
- name: "Brenna Coldiron"
  role: "the forge mistress of the Smiths' Guild"
  manner: "Proud and contemptuous; suffers no fools."
  player: "Warden Ash"
  talk:
    - ["Anything odd lately?", answer, "calm", "I found the coal door open on Tuesday morning. Nothing was missing when I checked the shelves.", "On Tuesday morning I found the coal door open. I checked the shelves, and nothing was missing."]
    - ["You owed Orrin money.", correct, "angry", "Orrin owed me sixty crowns before he died. I never borrowed from him in all those years.", "Quite wrong. Before he died, Orrin owed me sixty crowns. In all those years I never borrowed from him."]
    - ["what does the rune mean", unknown, "calm", "", "I haven't the faintest idea what the rune means, Warden."]
    - ["Look at this: A copied key.", admit, "cornered and resentful", "I copied the vault key for Orrin in the spring.", "Oh, very well. In the spring I copied the vault key for Orrin."]
- name: "Silas Crake"
  role: "the cook on a whaler"
  manner: "Bitter and sour, with a sneer for everyone."
  player: "Captain Starr"
  talk:
    - ["What did you give the mate?", answer, "calm", "I gave the mate salt pork and biscuit at noon.", "Salt pork and biscuit, at noon, if it matters."]
    - ["any knives missing?", answer, "composed", "I missed my long knife after breakfast. I searched the galley and the pantry for an hour.", "After breakfast I missed my long knife, and I spent an hour searching the galley and pantry."]
    - ["Who had the middle watch?", answer, "calm", "Mr Coffin had the middle watch on the night of the gale.", "On the night of the gale, Mr Coffin had it."]
    - ["Where do you sleep?", answer, "angry", "I sleep beside the stove because my knees ache. I have not used my hammock since Cape Horn.", "Beside the stove, because my knees ache. I haven't used my hammock since Cape Horn."]
- name: "Lorna Tibbs"
  role: "the hat-check girl at a Chicago jazz club, 1927"
  manner: "Acid and snooty; rolls her eyes at everything."
  player: "Detective Rourke"
  talk:
    - ["When did Mr Galvin get here?", answer, "calm", "Mr Galvin came in with two women at a quarter past ten.", "At a quarter past ten, and he came in with two women."]
    - ["where were you at midnight", answer, "wary and guarded", "I was behind my counter at midnight. I counted the tickets after the band stopped.", "Behind my counter, Detective. After the band stopped, I counted the tickets."]
    - ["Look at this: A grey hat.", answer, "composed", "Nobody came back for the grey hat on Saturday night.", "As it happens, nobody came back for that hat on Saturday night."]
    - ["Why?", answer, "warming to you", "I stayed late because the streetcars were not running. Benny drove me home at two.", "The streetcars weren't running, so I stayed late. At two, Benny drove me home."]
- name: "Rafael Quintero"
  role: "a sound engineer at a Miami recording studio, 1979"
  manner: "Arrogant, testy and heavy with sarcasm."
  player: "Lieutenant Haas"
  talk:
    - ["who was in the booth", answer, "calm", "Dolly Reyes was singing in the booth from ten until one.", "Dolly Reyes, Lieutenant. She was singing from ten till one."]
    - ["Look at this: A cut tape.", answer, "frightened", "That tape was whole when I labelled it. I put it on the top shelf at midnight.", "When I labelled that tape, it was whole. At midnight I put it on the top shelf."]
    - ["How much did Marty owe you?", answer, "composed", "Marty owed me nine hundred dollars for the last album.", "Nine hundred dollars, if you must know, for the last album."]
    - ["Did you hear a shot?", answer, "calm", "I had my headphones on for the whole session. I heard nothing from outside until the drummer knocked.", "I had my headphones on all session. Until the drummer knocked, I heard nothing from outside."]
- name: "Canon Aubrey Theale"
  role: "the cathedral treasurer"
  manner: "Lofty, chilly and disdainful of the laity."
  player: "Inspector Judd"
  talk:
    - ["Start from the beginning, please.", overview, "calm", "The Dean was found dead below the organ loft after evensong on Tuesday.", "On Tuesday, after evensong, the Dean was found dead below the organ loft. Now, what is it you're so anxious to know?"]
    - ["When did the chapter meet?", answer, "composed", "The chapter met from two until half past four. I voted against the Dean on every motion.", "From two until half past four. On every motion, I voted against the Dean."]
    - ["why did you oppose him", answer, "angry", "I opposed the Dean because he wanted to sell the library.", "Because the Dean wanted to sell the library, if you must know."]
    - ["Look at this: A page of vellum.", answer, "calm", "I last saw that page in the psalter at Whitsun. I locked the case when I had finished.", "I last saw it at Whitsun, in the psalter. When I'd finished, I locked the case."]
- name: "Ignacio Ferrer"
  role: "a croupier at a Havana casino, 1956"
  manner: "Glacial, with polished contempt."
  player: "Captain Duarte"
  talk:
    - ["You lent him money.", correct, "calm", "Mr Kane lent me two hundred pesos before my wedding.", "Hardly. Before my wedding, Mr Kane lent me two hundred pesos."]
    - ["which hotel was she in", unknown, "wary and guarded", "", "I have no idea which hotel she was in, Captain."]
    - ["So what's the story?", overview, "calm", "An American guest, Lester Kane, was found drowned in the fountain at sunrise.", "At sunrise Lester Kane, an American guest, was found drowned in the fountain. What else must I explain to you?"]
- name: "Edith Pargeter"
  role: "the church organist"
  manner: "Censorious and tart; approves of nobody."
  player: "Sergeant Lamb"
  talk:
    - ["How long did you practise?", answer, "calm", "I practised the anthem from six until half past seven.", "From six until half past seven, Sergeant. I was practising the anthem."]
    - ["was anyone else in the church", answer, "frightened", "I heard a man cough while I was playing. I saw nobody when I turned round.", "While I was playing I heard a man cough, but when I turned round I saw nobody."]
    - ["Who pumps the organ?", answer, "composed", "The baker's youngest son pumps the organ on Sundays. I pay him twopence after every service.", "The baker's youngest son, on Sundays. After every service I pay him twopence."]
    - ["Why did Mr Tace quit the choir?", answer, "warming to you", "Mr Tace left the choir because the rector took away his solo.", "The rector took away his solo, since you ask, so he left."]
- name: "Marco Bellandi"
  role: "a head waiter at a Rome trattoria, 1960"
  manner: "Looks down his nose at every customer."
  player: "Inspector Riva"
  talk:
    - ["You opened the wine in the cellar.", correct, "calm", "I opened the wine at the table, in front of the guests.", "Certainly not. I opened it at the table, with the guests watching."]
    - ["Where does the photographer live?", unknown, "composed", "", "I haven't the faintest idea where the photographer lives."]
    - ["Her earring was in your apron.", admit, "broken, close to tears", "I picked up the earring after the ambulance left. I meant to sell it on Monday.", "Have it your way. After the ambulance left I picked it up, meaning to sell it on Monday."]
- name: "Casey Mulvane"
  role: "a locomotive fireman"
  manner: "Scathing and short of patience."
  player: "Agent Pryor"
  talk:
    - ["Where did you take on water?", answer, "calm", "We took on water at Elk Junction around midnight. I stayed on the tender while the tank filled.", "At Elk Junction, around midnight. While the tank filled, I stayed on the tender."]
    - ["was the engineer sober", answer, "wary and guarded", "I did not see the engineer drink during the whole run.", "For your information, I didn't see him drink the whole run."]
    - ["How fast were you going?", answer, "composed", "We were going forty miles an hour on the trestle.", "Forty miles an hour on the trestle, Agent Pryor."]
    - ["Look at this: A bent coal shovel.", answer, "calm", "I broke my shovel outside Laramie last week. The yard boss gave me a new one on Tuesday.", "Last week I broke my shovel outside Laramie, and on Tuesday the yard boss handed me a new one."]
- name: "Consuelo Ibarra"
  role: "the owner of an olive farm"
  manner: "Imperious, embittered and unbending."
  player: "Sergeant Molina"
  talk:
    - ["You agreed to sell the mill.", correct, "calm", "I refused to sell the mill on three occasions.", "Quite wrong, Sergeant. I refused to sell it three times."]
    - ["Who poisoned the well?", unknown, "composed", "", "I have no idea who poisoned the well."]
    - ["The boundary stones were moved. By you.", admit, "bitter and defiant", "I moved the boundary stones one night in March. That land was ours before the war.", "Oh, very well. One night in March I moved them. Before the war, that land was ours."]
    - ["You had your foreman killed.", deny, "angry", "", "I most certainly did not have my foreman killed."]
- name: "Lucia Montero"
  role: "a painter's model at a Mexico City studio, 1934"
  manner: "Aloof and cutting, like an offended queen."
  player: "Inspector Ruiz"
  talk:
    - ["You have your own key.", correct, "calm", "I gave my key back to the maestro's wife in August.", "Hardly. In August I gave it back to the maestro's wife."]
    - ["what was the mural worth", unknown, "composed", "", "I really couldn't say what the mural was worth."]
    - ["What's happened?", overview, "calm", "The painter Esteban Rojas fell from his scaffold on Friday night.", "On Friday night Esteban Rojas, the painter, fell from his scaffold. Now, what is it you're so anxious to know?"]
- name: "Barnaby Cutt"
  role: "the innkeeper"
  manner: "Inhospitable, caustic and superior."
  player: "Constable Ferris"
  talk:
    - ["Many strangers pass through?", answer, "calm", "The carrier's cart stops at the green on Mondays and Fridays.", "On Mondays and Fridays the carrier's cart stops at the green, if it matters."]
    - ["The doctor was drinking here till ten.", correct, "angry", "Dr Mabey left my house at half past eight. He drank nothing but water while he was here.", "Nonsense. At half past eight Dr Mabey left my house, and he drank only water while he was here."]
    - ["where was the pedlar heading", unknown, "composed", "", "I haven't the faintest idea where the pedlar was heading, Constable."]
    - ["No duty was paid on that brandy.", admit, "rattled", "I bought four kegs from a fisherman in the spring.", "How very clever of you. Yes, in the spring I bought four kegs from a fisherman."]
- name: "Zara Quill"
  role: "the shuttle pilot"
  manner: "Cool, mocking and sure she's the cleverest aboard."
  player: "Detective Novak"
  talk:
    - ["Dex dumped you, I hear.", correct, "calm", "I left Dex for his copilot last year. He did not mind until she moved into my cabin.", "Hardly. Last year I left Dex for his copilot. He didn't mind till she moved into my cabin."]
    - ["who launched the escape pod", unknown, "composed", "", "I have no idea who launched the escape pod, Detective."]
    - ["Your beacon was off. Explain.", admit, "cornered and resentful", "I turned off my beacon for twenty minutes. I did not log it because I was carrying whisky.", "Since you insist, I switched it off for twenty minutes. I was carrying whisky, so I didn't log it."]
- name: "Ambrose Keel"
  role: "the guard on a night express"
  manner: "Snide and dismissive; resents every interruption."
  player: "Inspector Dace"
  talk:
    - ["Well, what have we got?", overview, "calm", "A wine merchant was stabbed in the luggage van between York and Darlington.", "Somebody stabbed a wine merchant in the luggage van, between York and Darlington. What else must I explain to you?"]
    - ["When did you check the tickets?", answer, "composed", "I checked the tickets just after Peterborough. There were nine passengers in first class at that time.", "Just after Peterborough, Inspector. First class had nine passengers at the time."]
    - ["who pulled the cord", answer, "irritated", "A young clergyman pulled the cord at 12:38.", "A young clergyman, at 12:38, if you really must know."]
    - ["Look at this: A luggage label.", answer, "calm", "I loaded a black trunk at King's Cross. I needed two porters because it was so heavy.", "I loaded a black trunk at King's Cross, and it was so heavy I needed two porters."]
- name: "Fulvia Prisca"
  role: "the senator's widow"
  manner: "Patrician hauteur, cold as marble."
  player: "Tribune Cato"
  talk:
    - ["He meant to divorce you.", correct, "composed", "I asked him for a divorce in April. He would not agree because he needed my dowry.", "Quite wrong. In April I asked him for a divorce, but he needed my dowry, so he wouldn't agree."]
    - ["Who sent the wreath?", unknown, "calm", "", "I haven't the faintest idea who sent the wreath, Tribune."]
    - ["Look at this: A half-burnt letter.", admit, "broken, close to tears", "I burned my sister's letter after the funeral. I did not show it to Decimus because it accused his mother.", "Oh, very well. After the funeral I burned my sister's letter. I didn't show Decimus, as it accused his mother."]
- name: "Orville Pike"
  role: "the telegraph operator"
  manner: "Waspish, sniffy and easily exasperated."
  player: "Deputy Ross"
  talk:
    - ["You delivered it to Mr Hale.", correct, "calm", "I gave the telegram to Mr Hale's foreman at noon. Mr Hale was not home when I called.", "Certainly not. I gave it to Mr Hale's foreman at noon. When I called, Mr Hale wasn't home."]
    - ["who cut the wire", unknown, "composed", "", "I have no idea who cut the wire, Deputy."]
    - ["When's the judge due?", unknown, "irritated", "", "I really couldn't say when the judge is due."]
    - ["You've been selling messages.", admit, "frightened", "I sold copies to the railroad agent for three months. I never sold any to Mr Hale in that time.", "Have it your way. For three months I sold the railroad agent copies, but never any to Mr Hale."]
- name: "Idris Pugh"
  role: "a colliery lampman"
  manner: "Bitter, sardonic and stiff with pride."
  player: "Inspector Vaughan"
  talk:
    - ["You lent Morgan money, didn't you?", correct, "calm", "Morgan lent me four pounds at Christmas. I paid him back in full on the first of March.", "Hardly. At Christmas Morgan lent me four pounds, and on the first of March I repaid him in full."]
    - ["Why did the cage stop?", unknown, "composed", "", "I haven't the faintest idea why the cage stopped, Inspector."]
    - ["The lamp book has been altered. Explain.", admit, "cornered and resentful", "I changed the lamp book because my nephew was late.", "How very clever of you. Yes, my nephew was late, so I changed the lamp book."]
    - ["You tampered with his lamp.", deny, "calm", "", "I did not tamper with his lamp, Inspector."]
- name: "Maud Ketteridge"
  role: "the cook"
  manner: "High-handed and tight-lipped with disapproval."
  player: "Inspector Soames"
  talk:
    - ["You carried the tray up yourself.", correct, "calm", "Elsie carried the tray up at ten past nine. I stayed by the range because my knee was bad.", "Nonsense. Elsie took it up at ten past nine. My knee was bad, so I stayed by the range."]
    - ["What did they quarrel about upstairs?", unknown, "wary and guarded", "", "I have no idea what they quarrelled about upstairs."]
    - ["when did the doctor leave", unknown, "composed", "", "I really couldn't say when the doctor left."]
    - ["You poisoned the pudding.", deny, "angry", "", "I most certainly did not poison the pudding."]
- name: "Amadou Sarr"
  role: "a sleeping-car attendant"
  manner: "Icily correct; every courtesy is an insult."
  player: "Commissaire Roche"
  talk:
    - ["Who rang for you?", answer, "calm", "Madame Orlova rang for me at 1:15. She asked for a blanket and some mineral water.", "Madame Orlova, at 1:15. She wanted a blanket and mineral water."]
    - ["where do you sit at night", answer, "composed", "I sit at the end of the corridor at night.", "At the end of the corridor, Commissaire, since you ask."]
    - ["How long did the train stop at Dijon?", answer, "warming to you", "The train stopped at Dijon for twelve minutes. Nobody boarded the sleeping car during the stop.", "Twelve minutes, and in that time nobody boarded the sleeping car."]
    - ["Look at this: A silk scarf.", answer, "calm", "I saw a silk scarf in compartment nine before dinner.", "As it happens, before dinner I noticed a silk scarf in compartment nine."]
- name: "Soo-jin Baek"
  role: "a make-up artist at a Seoul television studio, 2021"
  manner: "Disdainful, catty and in a hurry."
  player: "Detective Han"
  talk:
    - ["when did u do his makeup", answer, "calm", "I did Mr Yoon's make-up in dressing room three at 6:15.", "At 6:15, Detective. I did it in dressing room three."]
    - ["Who visited him?", answer, "composed", "His manager visited him before the show. She was crying when she came out again.", "His manager, before the show. When she came out again, she was crying."]
    - ["Did he have allergies?", answer, "calm", "Peanuts have been banned from the set since Mr Yoon's collapse last year.", "Ever since Mr Yoon's collapse last year, peanuts have been banned from the set."]
    - ["Where was your kit?", answer, "wary and guarded", "My kit was on a trolley in the corridor. I did not lock it during the rehearsal.", "On a trolley in the corridor. During the rehearsal I left it unlocked."]
- name: "Emeka Obi"
  role: "a bouncer at a Lagos nightclub, 2009"
  manner: "Cold and scornful; nobody is good enough."
  player: "Inspector Bello"
  talk:
    - ["Who did you throw out?", answer, "calm", "I threw out the senator's driver at about one in the morning.", "The senator's driver, at about one in the morning, if it matters."]
    - ["Why?", answer, "angry", "I left the door because a girl had fainted. Tunde took my place for fifteen minutes.", "A girl had fainted, so I left the door. For fifteen minutes Tunde took my place."]
    - ["where does the back door lead", answer, "composed", "The back door leads to the generator yard behind the fish market.", "To the generator yard, Inspector, behind the fish market."]
    - ["Did Madam Ronke leave early?", answer, "calm", "Madam Ronke left with her cousin before midnight. She came back alone at half past two.", "She left before midnight with her cousin, and at half past two she came back alone."]
- name: "Alfie Tan"
  role: "a jockey at a Singapore racecourse, 1951"
  manner: "A conceited champion with a sarcastic streak."
  player: "Inspector Marsh"
  talk:
    - ["which horse did you ride", answer, "calm", "I rode Silver Monsoon for Mrs Lim in the third race.", "Silver Monsoon, in the third race, for Mrs Lim."]
    - ["Who saddled her?", answer, "frightened", "The head lad saddled the mare at two. I checked the girth before I mounted.", "The head lad, at two. Before I mounted, I checked the girth."]
    - ["Know the steward well?", answer, "composed", "The chief steward suspended me for a month in April.", "If you must know, in April the chief steward suspended me for a month."]
    - ["And after the race?", answer, "warming to you", "I sat in the steam room until five. I ate noodles with my sister at six.", "I was in the steam room till five, and at six I had noodles with my sister."]
- name: "Shen Bao"
  role: "the gatekeeper of the tea merchant's house"
  manner: "Haughtier than his master, and far colder."
  player: "Magistrate Di"
  talk:
    - ["So the cook paid the porter.", correct, "calm", "The porter paid the cook forty coins on market day. The cook did not pay him anything in return.", "Quite wrong. On market day the porter paid the cook forty coins, and the cook paid him nothing in return."]
    - ["What was in the red box?", unknown, "composed", "", "I have no idea what was in the red box, Magistrate."]
    - ["You left your post. You were seen.", admit, "broken, close to tears", "I left the gate for an hour because my daughter was ill. I did not tell the steward afterwards.", "Oh, very well. My daughter was ill, so I left the gate for an hour. I never told the steward."]
