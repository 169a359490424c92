- name: "Pei Rong"
  role: "a candidate for the imperial examination"
  manner: "Bookish and tense."
  player: "Prefect Song"
  talk:
    - ["When did you hand in your essay?", answer, "nervous", "I handed in my essay at the noon gong. I did not leave my cell until the guards came.", "At the noon gong, Prefect. That's when I handed it in. Until the guards came, I didn't leave my cell. Please don't stare at me."]
    - ["who had the next cell", answer, "calm", "The salt merchant's grandson had the next cell for three days. He did not light his lamp on the last night.", "The salt merchant's grandson, Prefect. For three days he had it. On the last night he didn't light his lamp. I hope that helps."]
    - ["How many times have you failed?", answer, "ashamed", "I have failed the examination four times in twelve years.", "Four times, Prefect. In twelve years I've failed it that often. I am ashamed to say it out loud to you."]
    - ["Could anyone cheat?", answer, "precise", "The clerks copy every essay in red ink before marking. The examiners never see the names until the end.", "Before marking, the clerks copy every essay in red ink, Prefect. Until the end the examiners never see the names. You may write that down."]
    - ["The examiner was your teacher.", correct, "respectful", "The examiner taught my father thirty years ago. He never taught me because we moved south.", "No, Prefect. Thirty years ago he taught my father. Because we moved south, he never taught me. Please forgive my boldness."]
    - ["Who sold the questions?", unknown, "nervous", "", "I don't know whether anyone sold the questions, Prefect. Please don't look at me like that."]
    - ["Have some tea.", chat, "grateful", "", "Thank you, Prefect, that is very kind of you. What do you wish to ask me?"]
    - ["Look at this: A tiny scroll.", admit, "tearful", "I hid the notes in my shoe before the search.", "It's true, Prefect. Before the search I hid the notes in my shoe. Forgive me, I can't seem to stop crying."]
- name: "Lady Rohese"
  role: "the duchess's lady-in-waiting"
  manner: "Lively and indiscreet."
  player: "Provost Hale"
  talk:
    - ["Who danced with the duke?", answer, "brisk and chatty", "The chancellor's ward danced with the duke after supper. The duchess did not dance at all that night.", "The chancellor's ward, Provost. After supper she danced with him. That night the duchess didn't dance at all. Now, what else?"]
    - ["where does the duchess sleep", answer, "confiding", "The duchess has slept in the south tower since Easter.", "In the south tower, Provost. Since Easter she's slept there. Do keep that between the two of us, won't you?"]
    - ["Did he send her anything?", answer, "amused", "The minstrel sent my cousin a rose on May Day. She did not thank him because her father was there.", "On May Day the minstrel sent my cousin a rose, Provost. Because her father was there, she didn't thank him. It makes me smile."]
    - ["What then?", answer, "uneasy", "I went back for my gloves at eleven.", "At eleven I went back for my gloves, Provost. I don't like talking about this at all, I must say."]
    - ["You poured the duke's wine.", correct, "indignant", "The duke's half-brother poured the wine at supper. I never went near the high table that evening.", "No, Provost. At supper the duke's half-brother poured it. That evening I never went near the high table. Kindly get that right."]
    - ["What's in the duke's will?", unknown, "brisk and chatty", "", "I have no idea what's in the duke's will, Provost. Now, what else can I tell you?"]
    - ["why did the jester run", unknown, "amused", "", "I couldn't say whether the jester ran, Provost, or why. Your questions do make me smile."]
    - ["You were the duke's lover.", deny, "offended", "", "I was not the duke's lover, Provost. I resent the suggestion more than I can say."]
- name: "Eli Sutter"
  role: "the stagecoach driver"
  manner: "Dry and unhurried."
  player: "Agent Burke"
  talk:
    - ["When did you leave Red Bluff?", answer, "relaxed", "I left Red Bluff at six in the morning. I did not stop until we reached the ford.", "At six in the morning, Agent. That's when I left there. Until we reached the ford, I didn't stop. Take all the time you need."]
    - ["how many passengers", answer, "calm", "I carried three passengers on the Friday run.", "Three, Agent. On the Friday run I carried that many. I hope that is of some use to you today."]
    - ["Who sat up top?", answer, "dry", "The preacher's brother sat beside me as far as the ford. He did not say a word in four hours.", "The preacher's brother, Agent. As far as the ford he sat beside me. In four hours he didn't say a word. Try to stay awake."]
    - ["Was the guard any good?", answer, "guarded", "The company changes its guards every six weeks. Drivers are not told the names until the morning.", "Well, Agent, every six weeks the company changes its guards. Until the morning, drivers aren't told the names. I would rather leave it there."]
    - ["You loaded the strongbox.", correct, "firm", "The bank clerk loaded the strongbox while I was eating.", "No, Agent. While I was eating, the bank clerk loaded it. Let us be quite clear about that, you and I."]
    - ["Who tipped off the gang?", unknown, "dry", "", "I don't know whether anyone tipped off any gang, Agent. I hate to spoil your fun."]
    - ["Evening, Eli.", chat, "relaxed", "", "Good evening to you, Agent. Take all the time you need. What is on your mind?"]
    - ["so what happened", overview, "grave", "The guard Tom Reese was shot at Miller's Ford on Friday.", "On Friday, at Miller's Ford, the guard Tom Reese was shot. What do you want to know about it, Agent?"]
- name: "Unit Corvin"
  role: "the station's android steward"
  manner: "Polite and literal."
  player: "Lieutenant Osei"
  talk:
    - ["When did you bring her meal?", answer, "precise", "I brought Professor Lund her meal at 18:45. She did not open the door until I knocked twice.", "At 18:45, Lieutenant. That's when I brought it to Professor Lund. Until I knocked twice, she didn't open the door. You may note that."]
    - ["where do you recharge", answer, "calm", "I recharge in the galley from 01:00 until 04:00.", "In the galley, Lieutenant. From 01:00 until 04:00 I do it there. I hope that is of some use to you."]
    - ["Who can give you orders?", answer, "formal", "Any officer can give me orders during the day. I do not obey passengers unless an officer agrees.", "Any officer, Lieutenant. During the day they can give me orders. Unless an officer agrees, I don't obey passengers. I am at your disposal."]
    - ["Did the gravity fail?", answer, "precise", "The gravity failed on Deck Six for ninety seconds.", "For ninety seconds, on Deck Six, it failed, Lieutenant. You may write that down exactly as I have said it."]
    - ["Was she afraid of anyone?", answer, "composed", "Professor Lund changed her door code on Tuesday. She did not give it to her husband afterwards.", "On Tuesday she changed her door code, Lieutenant. Afterwards she didn't give it to her husband. You may write that down."]
    - ["Her student built you.", correct, "polite", "Professor Lund built me eight years ago. Her student only repaired my arm after the fire.", "You're mistaken, Lieutenant. Eight years ago Professor Lund built me. After the fire her student only repaired my arm. Please excuse the correction."]
    - ["what was she working on", unknown, "polite", "", "I don't know what she was working on, Lieutenant. Please feel free to ask me something else."]
    - ["There's a gap in your log.", admit, "resigned", "I erased eleven minutes of my log because her husband ordered it.", "It's true, Lieutenant. Because her husband ordered it, I erased eleven minutes of my log. Think of me what you will."]
- name: "Spurius Calvus"
  role: "a moneylender"
  manner: "Sour and calculating."
  player: "Quaestor Lentulus"
  talk:
    - ["How much did Titus owe?", answer, "sour", "Titus owed me nine thousand sesterces at his death. His father would not pay because they had quarrelled.", "Nine thousand sesterces, Quaestor. At his death he owed me that. Because they had quarrelled, his father wouldn't pay. Think what you like."]
    - ["when are debts due", answer, "bored", "All debts fall due on the first of the month.", "On the first of the month, Quaestor. That's when they all fall due. Are we nearly finished with these questions?"]
    - ["Who witnessed the loan?", answer, "precise", "His wife's uncle witnessed the loan in January. His wife did not hear of it until June.", "His wife's uncle, Quaestor. In January he witnessed it. Until June the wife didn't hear of it. You may write that down."]
    - ["Were you at the races?", answer, "impatient", "I stayed in my office during the races. I have not been to the Circus since my son died.", "During the races I stayed in my office, Quaestor. Since my son died, I haven't been to the Circus. Can we please get on?"]
    - ["You threatened him in the Forum.", correct, "indignant", "Titus threatened me in the Forum on market day. I did not answer because his friends were armed.", "No, Quaestor. On market day he threatened me there. Because his friends were armed, I didn't answer. I'll thank you to get that right."]
    - ["What did he spend it on?", unknown, "sour", "", "I have no idea what he spent it on, Quaestor. Make of that whatever you like."]
    - ["You're a leech.", chat, "bored", "", "Call me whatever you please, Quaestor. It hardly interests me. Do you have a question or not?"]
    - ["You hired men to beat him.", deny, "icy, clipped", "", "I did not hire men to beat him, Quaestor. I trust that is clear enough for you."]
- name: "Orla Finch"
  role: "the griffin keeper of the Couriers' Guild"
  manner: "Outdoorsy and frank."
  player: "Justiciar Rook"
  talk:
    - ["Who flew out last night?", answer, "calm", "The guildmaster's niece flew out at eight bells. She did not come back until the moon had set.", "The guildmaster's niece, Justiciar. At eight bells she flew out. Until the moon had set, she didn't come back. I hope that helps."]
    - ["when do you feed them", answer, "cheerful", "I feed the griffins at dawn and at dusk.", "At dusk and at dawn, Justiciar. That's when I feed the griffins. I am always happy to have a little talk."]
    - ["Was the saddle sound?", answer, "worried", "I checked the saddle straps at noon. They were not cut when I hung the saddle up.", "At noon I checked its straps, Justiciar. When I hung it up, they weren't cut. I can't help feeling worried just now."]
    - ["Look at this: A grey feather.", answer, "thoughtful", "Griffins shed their feathers at the end of summer.", "Well, Justiciar, at the end of summer griffins shed their feathers. Give me a moment to think, if you would."]
    - ["The griffin attacked Dorran.", correct, "angry", "Dorran whipped the griffin in the yard on Monday. It did not bite him even then.", "No, Justiciar. On Monday, in the yard, he whipped the griffin. Even then it didn't bite him. It makes my blood boil."]
    - ["what was in the satchel", unknown, "calm", "", "I don't know what was in the satchel, Justiciar. I'm sorry I can't be of more use."]
    - ["Who was Dorran meeting?", unknown, "thoughtful", "", "I couldn't say whether Dorran was meeting anyone, Justiciar. It does make me stop and think."]
    - ["You swapped the mounts.", admit, "grudging", "I gave Dorran the old griffin because he was cruel. I did not warn him before he took off.", "All right, Justiciar. Because he was cruel, I gave Dorran the old griffin. Before he took off, I didn't warn him. Now you know."]
- name: "Mother Benedicta"
  role: "the prioress"
  manner: "Serene and firm."
  player: "Bailiff Stroud"
  talk:
    - ["Who found the chaplain?", answer, "grave", "Our youngest novice found the chaplain before dawn. She did not touch him because she was afraid.", "Our youngest novice, Bailiff. Before dawn she found him. Because she was afraid, she didn't touch him. It is a sad business."]
    - ["may men enter the cloister", answer, "firm", "No man may enter the cloister after sunset.", "After sunset no man may enter it, Bailiff. Let us be quite clear about that before we go any further."]
    - ["Why did Agnes come here?", answer, "gentle", "Agnes came to us because her stepfather wanted her land. Her mother has not visited since the wedding.", "Because her stepfather wanted her land, Bailiff. That's why she came to us. Since the wedding her mother hasn't visited. Please take your time."]
    - ["Where were you?", answer, "composed", "I was in the chapter house from six until nine.", "In the chapter house, Bailiff. From six until nine I was there. You may write that down if you wish."]
    - ["Was he a good priest?", answer, "guarded", "The bishop sent the chaplain to us last Advent. I was not consulted before he was chosen.", "Last Advent the bishop sent him to us, Bailiff. Before he was chosen, I wasn't consulted. I would rather leave it there."]
    - ["Look at this: A knotted cord.", unknown, "composed", "", "I can't tell you anything about that knotted cord, Bailiff. You may ask me something else."]
    - ["Forgive the intrusion, Mother.", chat, "gentle", "", "There is nothing to forgive, Bailiff. Please take your time. What would you like to ask?"]
    - ["The chalice is a copy.", admit, "resigned", "I sold the silver chalice during the famine. I did not ask the bishop because he would have refused.", "It's true, Bailiff. During the famine I sold the silver chalice. Because the bishop would have refused, I didn't ask him. Judge me freely."]
- name: "General Tian"
  role: "the commander of the frontier garrison"
  manner: "Curt and commanding."
  player: "Envoy Lu"
  talk:
    - ["When was the beacon lit?", answer, "stiff", "The north beacon was lit at the third watch. The next tower did not answer until dawn.", "At the third watch, Envoy. That's when the north beacon was lit. Until dawn the next tower didn't answer. That is my answer."]
    - ["how many men do you have", answer, "proud", "I command eight hundred men at the Jade Gate.", "Eight hundred, Envoy. At the Jade Gate I command that many. I am proud to say so to anyone who asks."]
    - ["Who held the bronze tally?", answer, "brisk", "My sister's husband held the bronze tally that night. He could not move the troops without my half.", "My sister's husband, Envoy. That night he held it. Without my half he couldn't move the troops. Now, what else?"]
    - ["Did you trust the paymaster?", answer, "sour", "I trusted the paymaster until the grain ran short. I have not dined with him since that winter.", "Until the grain ran short I trusted him, Envoy. Since that winter I haven't dined with him. Make of that what you like."]
    - ["You flogged the scout.", correct, "icy, clipped", "Captain Fang flogged the scout while I was away.", "You're mistaken, Envoy. While I was away, Captain Fang flogged him. I trust that is clear enough for you now."]
    - ["Where did the silver go?", unknown, "stiff", "", "I don't know where any silver went, Envoy. That is the only answer I can give."]
    - ["It's an honour, General.", chat, "stiff", "", "The honour is mine, Envoy. Let us not waste words. What do you wish to ask?"]
    - ["Give me your report.", overview, "grave", "The paymaster was found dead below the wall at sunrise. No caravan may leave until the killer is caught.", "At sunrise, below the wall, the paymaster was found dead. Until the killer is caught, no caravan may leave. What would you ask, Envoy?"]
- name: "Clara Whitcomb"
  role: "the schoolteacher"
  manner: "Prim and observant."
  player: "Sheriff Yates"
  talk:
    - ["Who walked you home?", answer, "composed", "The doctor's son walked me home after the social. He did not come in because it was late.", "The doctor's son, Sheriff. After the social he walked me home. Because it was late, he didn't come in. You may write that down."]
    - ["when does school let out", answer, "brisk", "School lets out at half past three on weekdays.", "At half past three, Sheriff. On weekdays that's when it lets out. Now, is that all you wanted from me?"]
    - ["What did you see from the window?", answer, "uneasy", "I saw a grey horse outside the bank at 9:45. It was not there when I looked again.", "A grey horse, Sheriff. At 9:45 I saw it outside the bank. When I looked again, it wasn't there. I don't like this."]
    - ["Whose boy is Sam?", answer, "gentle", "Sam is the barber's nephew, not his son. He has lived at the shop since his mother died.", "He's not the barber's son, Sheriff, he's his nephew. Since his mother died, he's lived at the shop. Please take your time."]
    - ["Why?", answer, "warming to you", "I came west because my brother needed a housekeeper.", "Because my brother needed a housekeeper, Sheriff. That's why I came west. It is a pleasure to talk with you."]
    - ["Who wrote the ransom note?", unknown, "composed", "", "I don't know who wrote any ransom note, Sheriff. You may ask me something else if you wish."]
    - ["did the banker gamble", unknown, "fussy", "", "I couldn't say whether the banker gambled, Sheriff. I do like to be exact, not to guess."]
    - ["You signalled the robbers.", deny, "startled", "", "I did not signal any robbers, Sheriff. I can hardly believe you just said that to me."]
- name: "Zara Quill"
  role: "the shuttle pilot"
  manner: "Cocky and quick."
  player: "Detective Novak"
  talk:
    - ["Who flew with you?", answer, "confident", "The governor's daughter flew with me on Wednesday. Her bodyguard did not come because the cabin was full.", "The governor's daughter, Detective, on Wednesday. Because the cabin was full, her bodyguard didn't come. You can count on that."]
    - ["how long is the trip", answer, "bored", "The trip to the moon base takes five hours.", "Five hours, Detective. That's how long it takes to the moon base. Are we nearly finished with all these questions?"]
    - ["Did you refuel?", answer, "brisk", "I refuelled at Dock Three before the night shift. I did not check the spare tank until morning.", "Before the night shift I refuelled at Dock Three, Detective. Until morning I didn't check the spare tank. Now, what else?"]
    - ["Know the mechanic well?", answer, "relaxed", "I play cards in the crew lounge every Saturday.", "Well, Detective, every Saturday I play cards in the crew lounge. Take all the time you need with your questions."]
    - ["Dex dumped you, I hear.", correct, "defiant", "I left Dex for his copilot last year. He did not mind until she moved into my cabin.", "No, Detective. Last year I left him for his copilot. Until she moved into my cabin, he didn't mind. Glare all you like."]
    - ["who launched the escape pod", unknown, "relaxed", "", "I don't know whether anyone launched the escape pod, Detective. Ask me something else whenever you're ready."]
    - ["Nice flying.", chat, "warming to you", "", "Why, thank you, Detective. I am starting to like you. What do you want to know?"]
    - ["Your beacon was off. Explain.", admit, "grudging", "I turned off my beacon for twenty minutes. I did not log it because I was carrying whisky.", "All right, Detective. For twenty minutes I turned it off. Because I was carrying whisky, I didn't log it. There, now you know."]
