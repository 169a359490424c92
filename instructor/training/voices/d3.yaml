- name: "Eldric Moon"
  role: "the archivist of the Mages' Guild"
  manner: "Lofty and pedantic."
  player: "Seeker Thorn"
  talk:
    - ["Who set the wards?", answer, "grand, lecturing", "The archmage's sister set the wards at dusk. Nobody can lift them from outside before sunrise.", "The archmage's sister, Seeker. At dusk she set them. Before sunrise nobody can lift them from outside. Do try to remember that."]
    - ["where is the black book", answer, "guarded", "I keep the black book in an iron chest.", "In an iron chest, Seeker. That's where I keep it. I would rather leave it there, if I may do so."]
    - ["Did the mirror show anything?", answer, "uneasy", "The mirror went dark at ten bells. It did not clear until I lit a second candle.", "At ten bells it went dark, Seeker. Until I lit a second candle, it didn't clear. I don't like this at all."]
    - ["Why did Sable leave?", answer, "haughty", "Sable left the guild because the archmage insulted her father. She has not written to us since midwinter.", "Because the archmage insulted her father, Seeker. That's why she left the guild. Since midwinter she hasn't written to us. Do keep up."]
    - ["You voted against him.", correct, "offended", "I voted for the archmage at the last council. His own cousin did not support him that day.", "No, Seeker. At the last council I voted for him. That day his own cousin didn't support him. I resent the suggestion."]
    - ["What spell killed him?", unknown, "grand, lecturing", "", "I can't tell you whether any spell killed him, Seeker. A wise person does not guess at things."]
    - ["You talk too much.", chat, "offended", "", "What a very rude remark, Seeker. I shall overlook it once. Have you a proper question?"]
    - ["Look at this: A torn-out page.", admit, "grudging", "I tore a page from the register last night. I did not burn it because I lost my nerve.", "Very well, Seeker. Last night I tore a page from the register. Because I lost my nerve, I didn't burn it. Now you know."]
- name: "Rosa Delgado"
  role: "the owner of the Bar D ranch"
  manner: "Tough and direct."
  player: "Ranger Coe"
  talk:
    - ["How many cattle did you lose?", answer, "angry", "I lost forty head of cattle in August. My neighbor did not lose any that month.", "Forty head, Ranger. In August I lost that many. That month my neighbor didn't lose any. It makes my blood boil to say it."]
    - ["where were you sunday", answer, "calm", "I was at the north fence from sunup until three on Sunday.", "At the north fence, Ranger. On Sunday I was there from sunup until three. I hope that is of some use."]
    - ["Who hired the drifter?", answer, "brisk", "My foreman hired the drifter while I was in Tucson. I did not meet him until payday.", "My foreman, Ranger. While I was in Tucson, he hired the drifter. Until payday I didn't meet the drifter. Now, what else?"]
    - ["Any bad blood round here?", answer, "guarded", "The creek runs dry below the dam every July.", "Well, Ranger, every July the creek runs dry below the dam. I would rather leave it there, if I may."]
    - ["You tried to buy Colby's land.", correct, "firm", "Colby tried to buy my land last winter. I would not sell because my father is buried there.", "No, Ranger. Last winter he tried to buy my land. Because my father is buried there, I wouldn't sell. Let us be clear about that."]
    - ["Look at this: A broken spur.", unknown, "brisk", "", "I can't tell you anything about that broken spur, Ranger. Now, is that all you wanted?"]
    - ["whats the drifters real name", unknown, "gruff", "", "I don't know what the drifter's real name is, Ranger. You can take that or leave it."]
    - ["You had Colby shot.", deny, "angry", "", "I did not have Colby shot, Ranger. How dare you say such a thing to my face?"]
- name: "Aulus Naso"
  role: "the trainer of gladiators"
  manner: "Loud and boastful."
  player: "Magistrate Piso"
  talk:
    - ["Who sharpened the swords?", answer, "confident", "The armorer's son sharpened the swords before the games. His father has not worked since the winter.", "The armorer's son, Magistrate. Before the games he sharpened them. Since the winter his father hasn't worked. You can count on that."]
    - ["how many men do you train", answer, "proud", "I train twenty-six men at the school in Capua.", "Twenty-six, Magistrate. At the school in Capua I train that many. I am proud to say so to anyone."]
    - ["Did Felix have visitors?", answer, "confiding", "A veiled woman visited Felix after the evening meal. She did not give her name at the gate.", "After the evening meal a veiled woman visited him, Magistrate. At the gate she didn't give her name. Keep that between us."]
    - ["When are the cells locked?", answer, "gruff", "I lock the cells myself at sunset. No guard may open them unless there is a fire.", "At sunset, Magistrate. That's when I lock them myself. Unless there is a fire, no guard may open them. Take it or leave it."]
    - ["The Gaul beat Felix in May.", correct, "amused", "Felix beat the Gaul in May before ten thousand people.", "No, Magistrate. In May, before ten thousand people, Felix beat the Gaul. You really do make me smile, you know."]
    - ["who bet against him", unknown, "gruff", "", "I don't know whether anyone bet against him, Magistrate. You can take that or leave it."]
    - ["Greetings, Naso.", chat, "cheerful", "", "Greetings to you, Magistrate! I am always happy to talk. What would you like to ask me?"]
    - ["What is all this about?", overview, "grave", "The champion Felix was found dead in his cell on the morning of the games.", "On the morning of the games the champion Felix was found dead in his cell. What do you want to know, Magistrate?"]
- name: "Kavi Raman"
  role: "the hydroponics technician"
  manner: "Soft-spoken and earnest."
  player: "Marshal Ito"
  talk:
    - ["When do the lamps go off?", answer, "calm", "The garden lamps go off at 22:00 every night.", "At 22:00, Marshal. That's when the garden lamps go off every night. I hope that is of some use to you."]
    - ["who took the weedkiller", answer, "worried", "The cook's assistant took the weedkiller on Monday. She did not sign for it because the scanner was down.", "The cook's assistant, Marshal. On Monday she took it. Because the scanner was down, she didn't sign for it. I feel rather worried."]
    - ["Did you overhear them?", answer, "timid", "I heard Lena warn the director about her brother at lunch. I did not hear his answer because the pumps started.", "At lunch I heard Lena warn the director about her brother, Marshal. Because the pumps started, I didn't hear his answer."]
    - ["Where then?", answer, "eager", "I went to the seed store after my shift.", "To the seed store, Marshal. After my shift I went there. I do want to help, so please ask me anything."]
    - ["Are you happy here?", answer, "wistful", "I came to the station four years ago. I have not seen my mother since I left Earth.", "Four years ago I came to the station, Marshal. Since I left Earth, I haven't seen my mother. Forgive me, I need a moment."]
    - ["Lena is your supervisor.", correct, "gentle", "I have been Lena's supervisor since January. She does not work in the garden at night.", "No, Marshal. Since January I've been her supervisor. At night she doesn't work in the garden. It's an easy mistake to make."]
    - ["Who jammed the hatch?", unknown, "apologetic", "", "I don't know whether anyone jammed the hatch, Marshal. I am very sorry to disappoint you."]
    - ["Look at this: A foxglove leaf.", admit, "ashamed", "I grew foxglove behind the water tanks without a permit.", "It's true, Marshal. Without a permit, I grew it behind the water tanks. I am ashamed to say it out loud."]
- name: "Steward Cao"
  role: "the keeper of the palace wardrobe"
  manner: "Silky and cautious."
  player: "Commissioner Yan"
  talk:
    - ["Who wore the green robe?", answer, "formal", "The empress's cousin wore the green robe at the banquet. She did not return it until the next evening.", "The empress's cousin, Commissioner. At the banquet she wore it. Until the next evening she didn't return it. I am at your disposal."]
    - ["when are the gates sealed", answer, "composed", "The inner palace gates are sealed at the evening drum.", "At the evening drum, Commissioner. That's when the inner palace gates are sealed. You may write that down if you wish."]
    - ["Was any silk missing?", answer, "guarded", "Two bolts of silk were missing after the feast. I did not accuse anyone because I had no proof.", "After the feast two bolts were missing, Commissioner. Because I had no proof, I didn't accuse anyone. I would rather leave it there."]
    - ["Who favoured Consort Mei?", answer, "confiding", "The emperor's mother favoured Consort Mei until last spring. The empress never spoke to Consort Mei in public.", "The emperor's mother, Commissioner. Until last spring she favoured her. In public the empress never spoke to Consort Mei. Keep that between us."]
    - ["You bribed the guard captain.", correct, "icy, clipped", "The guard captain offered me silver on Tuesday. I did not take it because his uncle was watching.", "No, Commissioner. On Tuesday he offered me silver. Because his uncle was watching, I didn't take it. I trust that is clear."]
    - ["What did the astrologer foretell?", unknown, "formal", "", "I couldn't say what the astrologer foretold, Commissioner, if anything. I remain entirely at your disposal."]
    - ["Thank you for your patience.", chat, "formal", "", "There is no need to thank me, Commissioner. What else do you wish to ask me?"]
    - ["You hid the needle in her sleeve.", deny, "composed", "", "I did not hide any needle in her sleeve, Commissioner. You may write that down if you wish."]
- name: "Brother Wilfrid"
  role: "the cellarer"
  manner: "Jolly and comfortable."
  player: "Archdeacon Peter"
  talk:
    - ["Who has the cellar keys?", answer, "cheerful", "The prior has held the cellar keys since harvest. I cannot go down unless he comes with me.", "The prior, Archdeacon. Since harvest he's held them. Unless he comes with me, I can't go down. I am always happy to talk."]
    - ["how much ale do you brew", answer, "proud", "We brew eighteen barrels of ale every month.", "Eighteen barrels, Archdeacon. Every month we brew that much. I am proud to say so to anyone who cares to ask."]
    - ["Did the pilgrim eat with you?", answer, "friendly", "The pilgrim ate with the novices on Friday. He did not come to the table on Saturday.", "On Friday he ate with the novices, Archdeacon. On Saturday he didn't come to the table. You just ask me anything you want."]
    - ["Look at this: A muddy sandal.", answer, "thoughtful", "The path to the fish pond floods after heavy rain.", "Well, Archdeacon, after heavy rain the path to the fish pond floods. Give me a moment to think, if you would."]
    - ["The miller cheated the abbot.", correct, "uneasy", "The abbot cheated the miller over the rent last year. The miller has not complained because his son lives here.", "No, Archdeacon. Last year the abbot cheated the miller over the rent. Because his son lives here, the miller hasn't complained."]
    - ["where was the pilgrim going", unknown, "cheerful", "", "I have no idea where the pilgrim was going, Archdeacon. I am happy to try another question."]
    - ["Who moved the relic?", unknown, "uneasy", "", "I don't know whether anyone moved the relic, Archdeacon. I don't like these questions at all."]
    - ["You weren't at prayers.", admit, "sheepish", "I slept in the bakehouse during midnight prayers. I did not wake until Brother Paul shook me.", "It's true, Archdeacon. During midnight prayers I slept in the bakehouse. Until Brother Paul shook me, I didn't wake. I feel rather foolish."]
- name: "Abel Whitlock"
  role: "the undertaker"
  manner: "Solemn and slow."
  player: "Marshal Kane"
  talk:
    - ["Who paid for the coffin?", answer, "grave", "The dead man's stepdaughter paid for the coffin on Thursday. His own son did not come when I sent word.", "The dead man's stepdaughter, Marshal. On Thursday she paid for it. When I sent word, his own son didn't come. It is a sad business."]
    - ["what was in his pockets", answer, "composed", "I found three dollars and a train ticket in his pockets.", "A train ticket and three dollars, Marshal. That's what I found in them. You may write that down if you wish."]
    - ["Where was he hit?", answer, "grave", "He was hit in the back, below the left shoulder. I saw no powder burns when I washed him.", "Below the left shoulder, in the back, Marshal. That's where he was hit. When I washed him, I saw no powder burns."]
    - ["When's the burial?", answer, "calm", "The burial is at ten o'clock on Saturday.", "On Saturday at ten o'clock, Marshal. That's when the burial is. I hope that is of some use to you."]
    - ["Did the doctor see him?", answer, "sour", "Doc Ferris looked at him for two minutes. He did not turn him over because he was in a hurry.", "For two minutes Doc Ferris looked at him, Marshal. Because he was in a hurry, he didn't turn him over. Think what you like."]
    - ["who'd he quarrel with", unknown, "grave", "", "I don't know whether he quarrelled with anyone, Marshal. I am truly sorry to say so."]
    - ["You give me the creeps.", chat, "dry", "", "How kind of you to mention it, Marshal. Was there a question to go with that?"]
    - ["Where's his watch, Whitlock?", admit, "resigned", "I kept his gold watch because the family owed me money.", "Very well, Marshal. Because the family owed me money, I kept his gold watch. Think of me what you will."]
- name: "Tilda Greenbottle"
  role: "the clerk of the Adventurers' Guild"
  manner: "Quick and orderly."
  player: "Reeve Aldous"
  talk:
    - ["Who took the troll contract?", answer, "brisk", "Garrick's party took the troll contract on Monday. The dwarves did not want it because the pay was low.", "Garrick's party, Reeve. On Monday they took it. Because the pay was low, the dwarves didn't want it. Now, what else?"]
    - ["how many came back", answer, "grave", "Four of the five came back before nightfall.", "Four of the five, Reeve. Before nightfall that many came back. I do not say that lightly, I assure you."]
    - ["Who gets his share?", answer, "precise", "The healer gets Garrick's share under guild law. His widow gets nothing unless the healer refuses it.", "The healer, Reeve. Under guild law the healer gets Garrick's share. Unless the healer refuses it, his widow gets nothing. You may note that."]
    - ["And the map?", answer, "brisk and chatty", "I gave the map to the archer's twin by mistake. I did not notice until the archer asked for it.", "By mistake I gave it to the archer's twin, Reeve. Until the archer asked for it, I didn't notice. Now, what else?"]
    - ["Garrick saved the healer once.", correct, "fussy", "The healer saved Garrick from drowning three summers ago.", "You're mistaken, Reeve. Three summers ago the healer saved him from drowning. I do like to have things exactly right."]
    - ["Was the sword enchanted?", unknown, "brisk", "", "I don't know whether the sword was enchanted, Reeve. Now, is that all you wanted from me?"]
    - ["busy day?", chat, "brisk and chatty", "", "Oh, never too busy for a talk, Reeve. Come on, then, what can I tell you?"]
    - ["Start from the beginning.", overview, "composed", "Garrick's body was brought to the guild hall last night. No contracts will be posted until the inquest ends.", "Last night Garrick's body was brought to the guild hall. Until the inquest ends, no contracts will be posted. What would you ask, Reeve?"]
- name: "Claudia Minor"
  role: "a baker near the Forum"
  manner: "Sharp-tongued and busy."
  player: "Aedile Rufinus"
  talk:
    - ["When do you light the ovens?", answer, "impatient", "I light the ovens three hours before dawn.", "Three hours before dawn, Aedile. That's when I light them. Now, can we please get on with all of this?"]
    - ["who bought the honey cakes", answer, "brisk", "The poet's slave bought six honey cakes at sunrise. He did not ask for change when he paid.", "The poet's slave, Aedile. At sunrise he bought six. When he paid, he didn't ask for change. Now, is that all you wanted?"]
    - ["See anyone in the alley?", answer, "uneasy", "I saw a soldier chasing a boy before daylight. The boy was not carrying anything when he passed me.", "Before daylight I saw a soldier chasing a boy, Aedile. When the boy passed me, he wasn't carrying anything. I don't like this."]
    - ["Was the landlord rich?", answer, "sour", "The grain ships have not come from Egypt since March.", "Well, Aedile, since March the grain ships haven't come from Egypt. You can make of that whatever you like."]
    - ["Why did you move here?", answer, "wistful", "I moved here because my first shop burned down. My husband did not come with me at first.", "Because my first shop burned down, Aedile. That's why I moved here. At first my husband didn't come with me. Forgive me a moment."]
    - ["Which legion was he from?", unknown, "impatient", "", "I have no idea which legion he was from, Aedile, if any. Now, can we please get on?"]
    - ["who lives upstairs now", unknown, "sour", "", "I don't know who lives upstairs now, Aedile. You can make of that whatever you like."]
    - ["You baked hemlock into them.", deny, "indignant", "", "I did not bake hemlock into them, Aedile. I'll thank you not to say such a thing again."]
- name: "Gideon Marsh"
  role: "the mining company's agent on the station"
  manner: "Polished and evasive."
  player: "Auditor Singh"
  talk:
    - ["Who signed the transfer?", answer, "composed", "The director's deputy signed the transfer on the ninth. The director did not see it before she died.", "The director's deputy, Auditor. On the ninth the deputy signed it. Before she died, the director didn't see it. You may write that down."]
    - ["where's your cabin", answer, "friendly", "My cabin is on Deck Nine, beside the observation lounge.", "Beside the observation lounge, on Deck Nine, Auditor. That's where my cabin is. You just ask me anything else you want."]
    - ["Did you call Earth?", answer, "guarded", "I called head office at 19:05. I could not get through because the antenna was being repaired.", "At 19:05 I called head office, Auditor. Because the antenna was being repaired, I couldn't get through. I would rather leave it there."]
    - ["What do you make of the union?", answer, "haughty", "I have thought the union leader a fool since the strike.", "Since the strike I've thought the union leader a fool, Auditor. I hardly expect you to understand such things yourself."]
    - ["She was going to fire you.", correct, "icy, clipped", "The director promoted me two weeks ago. She never complained about my work in five years.", "No, Auditor. Two weeks ago she promoted me. In five years she never complained about my work. I trust that is clear."]
    - ["Look at this: A cracked data chip.", unknown, "guarded", "", "I can't tell you anything about that cracked data chip, Auditor. I would rather leave it there."]
    - ["Sorry to keep you waiting.", chat, "friendly", "", "Please don't mention it, Auditor. I'm glad to talk with you. What would you like to know?"]
    - ["These ore figures are false.", admit, "resigned", "I changed the ore figures in June. I did not tell the deputy because he would have reported me.", "All right, Auditor. In June I changed them. Because the deputy would have reported me, I didn't tell him. Think what you will."]
