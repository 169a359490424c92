- name: "Shen Bao"
  role: "the gatekeeper of the tea merchant's house"
  manner: "Humble and careful."
  player: "Magistrate Di"
  talk:
    - ["When did you bar the gate?", answer, "calm", "I barred the east gate at the second watch. I did not open it again until dawn.", "At the second watch, Magistrate. That's when I barred the east gate. Until dawn I didn't open it again. I hope that helps."]
    - ["who came to the house", answer, "nervous", "Master Gao's nephew came to the house before sunset. He did not bring his servant this time.", "Master Gao's nephew, Magistrate. Before sunset he came there. This time he didn't bring his servant. Please don't look at me like that."]
    - ["Where do you sleep?", answer, "humble", "I sleep in the hut behind the well.", "In the hut behind the well, Magistrate. That's where I sleep. I am only too glad to be of service."]
    - ["Was the dog quiet?", answer, "calm", "The dog barked twice after midnight. It never barks at the family when they come home late.", "After midnight it barked twice, Magistrate. When the family come home late, it never barks at them. I hope that is of some use."]
    - ["So the cook paid the porter.", correct, "respectful", "The porter paid the cook forty coins on market day. The cook did not pay him anything in return.", "No, Magistrate. On market day the porter paid the cook forty coins. In return the cook didn't pay him anything. Please forgive my boldness."]
    - ["What was in the red box?", unknown, "humble", "", "I don't know what was in any red box, Magistrate. I am sorry to be of so little service."]
    - ["You may stand up.", chat, "grateful", "", "Thank you, Magistrate, that is very kind of you. What would you like to ask me?"]
    - ["You left your post. You were seen.", admit, "ashamed", "I left the gate for an hour because my daughter was ill. I did not tell the steward afterwards.", "It's true, Magistrate. Because my daughter was ill, I left the gate for an hour. Afterwards I didn't tell the steward. Please forgive me."]
- name: "Sister Aldith"
  role: "the infirmarian"
  manner: "Brisk and practical."
  player: "Coroner Basset"
  talk:
    - ["Who asked for the poppy syrup?", answer, "brisk", "Sister Joan asked me for poppy syrup on Monday. I did not give her any because the jar was empty.", "Sister Joan, Coroner. On Monday she asked me for it. Because the jar was empty, I didn't give her any. Now, what else?"]
    - ["how many patients have you", answer, "weary", "I have five patients in the infirmary this week.", "Five, Coroner. This week I have that many in the infirmary. I'm sorry, but it has been a very long day."]
    - ["And then?", answer, "composed", "I woke the prioress after the midnight bell. She did not come down until I called her again.", "After the midnight bell I woke the prioress, Coroner. Until I called her again, she didn't come down. You may write that down."]
    - ["Tell me about the abbey's money.", answer, "brisk and chatty", "The abbey sells its wool at Stamford every June.", "Well, Coroner, every June the abbey sells its wool at Stamford. Now, what else can I tell you while you're here?"]
    - ["The abbess was your aunt, I hear.", correct, "firm", "The abbess was Sister Joan's aunt, not mine. I never met her before I took my vows.", "No, Coroner. She was Sister Joan's aunt, not mine. Before I took my vows, I never met her. Let us be clear about that."]
    - ["who rang the bell", unknown, "brisk", "", "I don't know who rang the bell, Coroner. Now, is that all you wanted from me?"]
    - ["Why did the bishop leave early?", unknown, "composed", "", "I couldn't say whether the bishop left early, Coroner, or why. You may ask me something else."]
    - ["You poisoned her broth!", deny, "indignant", "", "I did not poison her broth, Coroner. I'll thank you not to say such a thing again."]
- name: "Marcus Vettius"
  role: "the steward of the villa"
  manner: "Smooth and formal."
  player: "Prefect Galba"
  talk:
    - ["Where were you during the feast?", answer, "composed", "I was in the storeroom from sunset until the third hour. Nobody came in while I counted the jars.", "In the storeroom, Prefect. From sunset until the third hour I was there. While I counted the jars, nobody came in."]
    - ["Who inherits the farm?", answer, "formal", "Livia's son inherits the farm under the new will. Her stepson gets nothing until she dies.", "Livia's son, Prefect. Under the new will he inherits it. Until she dies, her stepson gets nothing. I am at your disposal."]
    - ["how long have you served here", answer, "proud", "I have served the Cornelius family for nineteen years.", "For nineteen years, Prefect. That's how long I've served the Cornelius family. I am proud to say so to anyone."]
    - ["Did the senator drink much?", answer, "guarded", "The senator drank only water at the feast. He did not touch the wine because his stomach hurt.", "At the feast he drank only water, Prefect. Because his stomach hurt, he didn't touch the wine. I would rather leave it there."]
    - ["You sent for the doctor at noon.", correct, "icy, clipped", "I sent for the Greek doctor at dawn.", "You're mistaken, Prefect. At dawn I sent for him, the Greek doctor. I trust that is clear enough for you."]
    - ["Look at this: A bronze ring.", unknown, "composed", "", "I can't tell you anything about that bronze ring, Prefect. You may ask me something else."]
    - ["Good morning, steward.", chat, "formal", "", "Good morning to you, Prefect. I am at your disposal. What do you wish to ask?"]
    - ["Tell me what happened.", overview, "grave", "Senator Cornelius was found dead in the bath house at dawn.", "At dawn, in the bath house, Senator Cornelius was found dead. What do you want to know about it, Prefect?"]
- name: "Brenna Coldiron"
  role: "the forge mistress of the Smiths' Guild"
  manner: "Blunt and gruff."
  player: "Warden Ash"
  talk:
    - ["who ordered the dagger", answer, "gruff", "Lord Fenn's squire ordered the silver dagger last week. Lord Fenn never came to the forge himself.", "Lord Fenn's squire, Warden. Last week he ordered the silver dagger. Lord Fenn himself never came here. Make of that what you like."]
    - ["When did the fire go out?", answer, "impatient", "The forge fire went out shortly before eleven bells.", "Shortly before eleven bells, Warden. That's when the forge fire went out. Now, can we please get on with it?"]
    - ["Why dismiss the apprentice?", answer, "gruff", "I dismissed Tam because he lied to my brother. He did not steal anything while he worked here.", "Because he lied to my brother, Warden. That's why I dismissed Tam. While he worked here, he didn't steal anything. Take it or leave it."]
    - ["Do you trust the wizards?", answer, "sour", "I have not trusted the wizards since the flood.", "Well, Warden, since the flood I haven't trusted them. You can make of that whatever you like, for all I care."]
    - ["Anything odd lately?", answer, "thoughtful", "I found the coal door open on Tuesday morning. Nothing was missing when I checked the shelves.", "On Tuesday morning I found the coal door open, Warden. When I checked the shelves, nothing was missing. It does make me wonder."]
    - ["You owed Orrin money.", correct, "indignant", "Orrin owed me sixty crowns before he died. I never borrowed from him in all those years.", "No, Warden. Before he died, he owed me sixty crowns. In all those years I never borrowed from him. Kindly get that right."]
    - ["what does the rune mean", unknown, "gruff", "", "I have no idea what the rune means, Warden. You can take that or leave it."]
    - ["Look at this: A copied key.", admit, "grudging", "I copied the vault key for Orrin in the spring.", "All right, Warden. In the spring I copied the vault key for Orrin. There, now you have had it from me."]
- name: "Ines Okafor"
  role: "the life support engineer"
  manner: "Precise and dry."
  player: "Commander Reyes"
  talk:
    - ["When did the pressure drop?", answer, "precise", "The pressure dropped in Bay Four at 02:15. The alarm did not sound until six minutes later.", "At 02:15, Commander. That's when it dropped in Bay Four. Until six minutes later the alarm didn't sound. You may write that down."]
    - ["who can open the airlock", answer, "calm", "Only Dr Sato can open the airlock during the night shift. Her deputy cannot open it without her code.", "Only Dr Sato, Commander. During the night shift she can open it. Without her code, her deputy can't open it. I hope that helps."]
    - ["Where was your toolkit?", answer, "dry", "I left my toolkit under the stairs on Deck Two.", "Under the stairs on Deck Two, Commander. That's where I left it. I do hope you find that exciting enough."]
    - ["did you change the filters", answer, "weary", "I changed the air filters on Sunday. I did not change the water filters because the spares never arrived.", "On Sunday I changed the air filters, Commander. Because the spares never arrived, I didn't change the water filters. I am very tired now."]
    - ["Petrov reported you, didn't he?", correct, "icy, clipped", "I reported Petrov to the director in March. He has not spoken to me since that day.", "No, Commander. In March I reported him to the director. Since that day he hasn't spoken to me. I trust that is clear."]
    - ["Who wiped the camera logs?", unknown, "precise", "", "I don't know whether anyone wiped the camera logs, Commander. I would prefer not to guess."]
    - ["You're a cold fish.", chat, "dry", "", "How kind of you to say so, Commander. Do you have a question to go with that?"]
    - ["You shut off his oxygen.", deny, "icy, clipped", "", "I did not shut off his oxygen, Commander. I trust that is clear enough for you."]
- name: "Hattie Boone"
  role: "the saloon keeper"
  manner: "Warm and talkative."
  player: "Marshal Tate"
  talk:
    - ["Who started the fight?", answer, "brisk and chatty", "Cal Dunn hit the banker's son after the last hand. The boy did not hit back because his arm was broken.", "After the last hand Cal Dunn hit the banker's son, Marshal. Because his arm was broken, the boy didn't hit back. Now, what else?"]
    - ["when did you close", answer, "friendly", "I closed the saloon at half past one.", "At half past one, Marshal. That's when I closed the saloon. You just ask me anything else you want to."]
    - ["Where's the shotgun kept?", answer, "calm", "I keep the shotgun behind the flour barrel. I have not loaded it since my husband died.", "Behind the flour barrel, Marshal. That's where I keep it. Since my husband died, I haven't loaded it. I hope that is of some use."]
    - ["Any strangers about?", answer, "friendly", "The stagecoach stops in Dry Fork on Mondays and Fridays.", "Well, Marshal, on Mondays and Fridays the stagecoach stops in Dry Fork. You just ask me anything else you want to."]
    - ["Lucy is Cal's wife, right?", correct, "amused", "Lucy is Cal's sister, not his wife. She married the blacksmith two years ago in Denver.", "No, Marshal. She's not his wife, she's his sister. Two years ago in Denver she married the blacksmith. You do make me smile."]
    - ["whose horse was out back", unknown, "friendly", "", "I couldn't say whose horse was out back, Marshal, if any. You just ask me something else."]
    - ["How much did the banker carry?", unknown, "brisk and chatty", "", "I have no idea how much the banker carried, Marshal. Now, what else can I tell you?"]
    - ["You lied about the back room.", admit, "ashamed", "I let Cal hide in the back room on Friday night. I did not tell anyone because he threatened my son.", "It's true, Marshal. On Friday night I let Cal hide there. Because he threatened my son, I didn't tell anyone. Please forgive me."]
- name: "Lady Wen"
  role: "the governor's second wife"
  manner: "Cool and graceful."
  player: "Censor Liu"
  talk:
    - ["Where were you that evening?", answer, "composed", "I was in the lotus pavilion from dusk until moonrise. My maid did not leave me during that time.", "In the lotus pavilion, Censor. From dusk until moonrise I was there. During that time my maid didn't leave me. You may write that down."]
    - ["Whose son is Jun?", answer, "icy, clipped", "Jun is the first wife's son, not mine. I raised him after she went to the temple.", "The first wife's, Censor. He's her son, not mine. After she went to the temple, I raised him. I trust that is clear."]
    - ["who gave you the comb", answer, "wistful", "My mother gave me the jade comb on my wedding day.", "My mother, Censor. On my wedding day she gave me the jade comb. Forgive me, I need a moment to myself."]
    - ["Why?", answer, "guarded", "I sent the musician away because he was drunk.", "Because he was drunk, Censor. That's why I sent the musician away. I would rather leave it there, if I may."]
    - ["Did your husband write to the capital?", answer, "composed", "My husband wrote to the capital twice last winter. He had no reply before the New Year.", "Twice last winter he wrote there, Censor. Before the New Year he had no reply. You may write that down if you wish."]
    - ["Where is the official seal?", unknown, "icy, clipped", "", "I don't know where the official seal is, Censor. I trust that is clear enough for you."]
    - ["I am sorry for your loss.", chat, "grieving", "", "Thank you, Censor. It is hard to speak just now. What do you need to ask me?"]
    - ["Look at this: A pawn ticket.", admit, "resigned", "I pawned my pearls in the autumn to pay my brother's debts.", "Very well, Censor. To pay my brother's debts, I pawned my pearls in the autumn. Think of me what you will."]
- name: "Brother Anselm"
  role: "the abbey librarian"
  manner: "Learned and long-winded."
  player: "Sheriff Corbet"
  talk:
    - ["Who borrowed the herbal?", answer, "grand, lecturing", "The prior's clerk borrowed the herbal before Lent. The prior has never asked for it in my time.", "The prior's clerk, Sheriff. Before Lent he borrowed it. In my time the prior has never asked for it. Do try to remember that."]
    - ["how many books are chained", answer, "proud", "We keep thirty-two books chained in the north room.", "Thirty-two, Sheriff. In the north room we keep that many chained. I am proud to say so to anyone."]
    - ["Did you see a light?", answer, "uneasy", "I saw a candle in the tower after evening prayers. I could not see a face because of the fog.", "After evening prayers I saw a candle in the tower, Sheriff. Because of the fog I couldn't see a face. I don't like this."]
    - ["Look at this: A scraped page.", answer, "grand, lecturing", "Brother Odo scrapes the old pages every Friday. He does not write on them because his hand shakes.", "Every Friday Brother Odo scrapes the old pages, Sheriff. Because his hand shakes, he doesn't write on them. Do try to remember that."]
    - ["Odo taught you your letters.", correct, "fussy", "I taught Brother Odo his letters twenty years ago.", "You're mistaken, Sheriff. Twenty years ago I taught him his letters. I do like to have these things exactly right."]
    - ["what did the abbot confess", unknown, "grave", "", "I can't tell you whether the abbot confessed anything, Sheriff. I do not say that lightly."]
    - ["Thank you, Brother.", chat, "warming to you", "", "You are most welcome, Sheriff. It is a pleasure to talk with you. What else would you ask?"]
    - ["What's happened here?", overview, "grave", "Abbot Hugh was found dead in the chapel on Sunday. Nobody has left the abbey since then.", "On Sunday, in the chapel, Abbot Hugh was found dead. Since then nobody has left the abbey. What do you want to know, Sheriff?"]
- name: "Pip Tallow"
  role: "an apprentice of the Alchemists' Guild"
  manner: "Young and jumpy."
  player: "Inquisitor Vane"
  talk:
    - ["when did you leave the lab", answer, "frightened, stammering", "I left the laboratory at nine bells. Master Quill was not alone when I shut the door.", "At nine bells, Inquisitor. That's when I left. When I shut the door, Master Quill wasn't alone. P-please don't be angry with me."]
    - ["Who mixes the sleeping draught?", answer, "eager", "Mistress Yarrow mixes the sleeping draught every evening.", "Mistress Yarrow, Inquisitor. Every evening she mixes it. I do want to help, so please ask me anything you like."]
    - ["What did you smell?", answer, "nervous", "I smelled burnt hair on the cellar stairs. I did not go down because I had no lamp.", "Burnt hair, Inquisitor. On the cellar stairs I smelled it. Because I had no lamp, I didn't go down. Please don't stare at me."]
    - ["Did Quill have enemies?", answer, "nervous", "The guild elects a new master every seven years.", "Well, Inquisitor, every seven years the guild elects a new master. Please don't look at me like that, I beg you."]
    - ["Who broke the flask?", answer, "eager", "Yarrow's niece broke the flask on Monday. Master Quill did not blame her when he found out.", "Yarrow's niece, Inquisitor. On Monday she broke it. When Master Quill found out, he didn't blame her. I do want to help."]
    - ["Where's the dragon salt?", unknown, "frightened, stammering", "", "I d-don't know where the dragon salt is, Inquisitor. Please, please don't be angry with me."]
    - ["who was he writing to", unknown, "eager", "", "I have no idea who he was writing to, Inquisitor, if anyone. I do wish I could help."]
    - ["You switched the bottles!", deny, "frightened, stammering", "", "I d-didn't switch the bottles, Inquisitor, I swear it. Please, please don't be angry with me."]
- name: "Silas Crowe"
  role: "the assayer"
  manner: "Slow and close-mouthed."
  player: "Sheriff Dade"
  talk:
    - ["Who brought in the ore?", answer, "guarded", "Jed Pruitt's partner brought in the ore on Wednesday. Jed did not know about it until Saturday.", "Jed Pruitt's partner, Sheriff. On Wednesday he brought it in. Until Saturday Jed didn't know about it. I would rather leave it there."]
    - ["how much gold is in the safe", answer, "calm", "I have eleven ounces of gold in the safe.", "Eleven ounces, Sheriff. That's how much I have in there. I hope that is of some use to you today."]
    - ["Hear any shots?", answer, "calm", "I heard two shots at a quarter to ten. I did not look outside until the street was quiet.", "At a quarter to ten I heard two shots, Sheriff. Until the street was quiet, I didn't look outside. I hope that helps."]
    - ["Who owns the Lucky Star?", answer, "bored", "Widow Haines has owned the Lucky Star mine since April. Her brother-in-law has no share under the deed.", "Widow Haines, Sheriff. Since April she's owned that mine. Under the deed her brother-in-law has no share. Are we nearly finished here?"]
    - ["You sold Jed the mule.", correct, "gruff", "Jed sold me the mule for twelve dollars. I have not paid him yet because it is lame.", "No, Sheriff. For twelve dollars he sold it to me. Because it's lame, I haven't paid him yet. Take it or leave it."]
    - ["Where'd the partner ride off to?", unknown, "bored", "", "I don't know whether the partner rode off anywhere, Sheriff. Are we nearly finished with all this?"]
    - ["Hot day, isn't it?", chat, "guarded", "", "If you say so, Sheriff. I don't feel much like small talk. What is your question?"]
    - ["These scales are rigged.", admit, "resigned", "I have cheated the miners on weight since last summer.", "All right, Sheriff. Since last summer I've cheated the miners on weight. You may think of me what you will."]
