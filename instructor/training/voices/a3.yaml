- name: "Angus Tulloch"
  role: "the head gardener"
  manner: "Dour and careful."
  player: "Inspector Blythe"
  talk:
    - ["Where do you keep the weedkiller?", answer, "gruff", "I keep the weedkiller on the top shelf of the potting shed.", "On the top shelf of the potting shed, Inspector. That's where I keep it. Make of that what you like."]
    - ["any footprints", answer, "calm", "I found two footprints in the rose bed at seven. They were not there when I raked it.", "At seven I found two footprints in the rose bed, Inspector. When I raked it, they weren't there. You may write that down."]
    - ["Who moved the ladder?", answer, "grumbling", "The glazier's boy moved the ladder on Monday afternoon.", "The glazier's boy, Inspector. On Monday afternoon he moved it. I could do without all these questions."]
    - ["Does her ladyship care for the garden?", answer, "wary", "Lady Kinross asked me for foxgloves last week. I cut her a dozen before breakfast on Friday.", "Last week she asked me for foxgloves, Inspector. Before breakfast on Friday I cut her a dozen. Why do you ask?"]
    - ["You lit the bonfire at night.", correct, "gruff", "I lit the bonfire at two in the afternoon.", "No, Inspector. At two in the afternoon I lit it. You'd best get that straight in your head."]
    - ["who was staying in the blue room", unknown, "gruff", "", "I don't know who was staying in the blue room, Inspector. It's no good asking me."]
    - ["Lovely roses you have.", chat, "warming to you", "", "That's kind of you, Inspector. It does me good to hear it. What would you like to know?"]
    - ["You were seen at market with the peaches.", admit, "sullen", "I sold the hothouse peaches every Saturday in July. I kept the money because my wages were late.", "All right, Inspector. Every Saturday in July I sold the hothouse peaches. Because my wages were late, I kept the money."]
- name: "Edith Pargeter"
  role: "the church organist"
  manner: "Fluttery and kind."
  player: "Sergeant Lamb"
  talk:
    - ["How long did you practise?", answer, "eager", "I practised the anthem from six until half past seven.", "From six until half past seven, Sergeant. That's when I practised the anthem. Do ask me something else."]
    - ["was anyone else in the church", answer, "nervous", "I heard a man cough while I was playing. I saw nobody when I turned round.", "While I was playing, I heard a man cough, Sergeant. When I turned round, I saw nobody. Please don't look at me like that."]
    - ["Who pumps the organ?", answer, "friendly", "The baker's youngest son pumps the organ on Sundays. I pay him twopence after every service.", "The baker's youngest son, Sergeant. On Sundays he pumps it. After every service I pay him twopence. Ask me anything you like."]
    - ["Why did Mr Tace quit the choir?", answer, "confiding", "Mr Tace left the choir because the rector took away his solo.", "Because the rector took away his solo, Sergeant. That's why he left. That's just between you and me."]
    - ["You went out by the vestry.", correct, "flustered", "I went out by the south door at twenty to eight.", "No, Sergeant. At twenty to eight I went out by the south door. Oh dear, I am all of a flutter."]
    - ["What was the sermon to be about?", unknown, "flustered", "", "I don't know what the sermon was to be about, Sergeant. Oh dear, I am all of a flutter."]
    - ["good evening miss pargeter", chat, "friendly", "", "Good evening, Sergeant. How very nice to see you. Is there something you'd like to ask me?"]
    - ["You wrote the poison pen letters.", deny, "hurt", "", "I did not write the poison pen letters, Sergeant. That's a cruel thing to say to me."]
- name: "Major Hector Blaine"
  role: "a house guest"
  manner: "Bluff and barking."
  player: "Inspector Quayle"
  talk:
    - ["Give me the outline, Major.", overview, "brisk", "Sir Miles Orton was shot in the billiard room shortly after eleven last night.", "Shortly after eleven last night Sir Miles Orton was shot in the billiard room, Inspector. What do you want to know?"]
    - ["When did you arrive?", answer, "brisk", "I arrived by the 3:10 train on Thursday. The groom met me at the station at four o'clock.", "On Thursday, Inspector. I arrived by the 3:10 train. At four o'clock the groom met me at the station. Now, is that all?"]
    - ["how did you know orton", answer, "sorrowful", "I served with Miles Orton in the Sudan. He saved my life when my horse was killed.", "In the Sudan I served with him, Inspector. When my horse was killed, he saved my life. My heart is very heavy today."]
    - ["Do you own a revolver?", answer, "impatient", "I have not owned a revolver since I left the army.", "Since I left the army, I haven't owned one, Inspector. Now, is that all you wanted from me?"]
    - ["What do you make of the secretary?", answer, "grand, lecturing", "I have thought the secretary a liar from the first day.", "From the first day I've thought the secretary a liar, Inspector. You would do well to remember that."]
    - ["You owed Orton money.", correct, "indignant", "Miles Orton owed me three hundred pounds when he died.", "You're mistaken, Inspector. When he died, he owed me three hundred pounds. I'll thank you to get that right."]
    - ["Who drew the curtains?", unknown, "impatient", "", "I have no idea who drew the curtains, Inspector. Do get on with it, will you?"]
    - ["why did the maid scream", unknown, "brisk", "", "I can't tell you whether the maid screamed, Inspector, or why. Now, is that all you wanted?"]
- name: "Miriam Adler"
  role: "the hospital dispenser"
  manner: "Cool and methodical."
  player: "Detective Frayne"
  talk:
    - ["Who signed for the chloral?", answer, "composed", "Dr Whitlock signed for the chloral at 4:20. He took the bottle away before I had labelled it.", "Dr Whitlock, Detective. At 4:20 he signed for it. Before I'd labelled it, he took the bottle away. You may write that down."]
    - ["how often do you check stock", answer, "calm", "I check the stock on the last Friday of every month.", "On the last Friday of every month, Detective. That's when I check it. I hope that is of some use to you."]
    - ["Look at this: A blue bottle.", answer, "composed", "I use blue bottles for poisons in this hospital. I ordered forty of them from Leeds in early January.", "In this hospital I use blue bottles for poisons, Detective. In early January I ordered forty of them from Leeds."]
    - ["Did you leave the dispensary?", answer, "guarded", "I went to the canteen for a quarter of an hour.", "For a quarter of an hour I went to the canteen, Detective. I would rather leave it at that."]
    - ["Is the building secure?", answer, "dry", "The lock on the yard door has been broken since Christmas Eve.", "Since Christmas Eve the lock on the yard door's been broken, Detective. I dare say you will find that interesting."]
    - ["What did the patient eat for lunch?", unknown, "composed", "", "I don't know what the patient ate for lunch, Detective. I am sorry I cannot be of more use."]
    - ["You're a cold fish.", chat, "icy, clipped", "", "You may think what you please, Detective. If you have a proper question, kindly ask it."]
    - ["You took veronal home. Admit it.", admit, "subdued", "I took six veronal powders home last month. I gave them to my mother because she could not sleep.", "Very well, Detective. Last month I took six veronal powders home. Because she couldn't sleep, I gave them to my mother."]
- name: "Seth Yarrow"
  role: "the blacksmith"
  manner: "Slow and steady."
  player: "Inspector Croft"
  talk:
    - ["when did you shoe the grey mare", answer, "calm", "I shod the grey mare early on Tuesday morning.", "Early on Tuesday morning, Inspector. That's when I shod her. I hope that is of some use to you."]
    - ["Look at this: An iron key.", answer, "wary", "I cut that key for the bailiff at harvest time. He told me to say nothing when he paid.", "At harvest time I cut it for the bailiff, Inspector. When he paid, he told me to say nothing. Why do you ask?"]
    - ["Who owns the mill?", answer, "friendly", "Old Mrs Thackray has owned the mill since her husband drowned.", "Old Mrs Thackray, Inspector. Since her husband drowned, she's owned it. Ask me anything you like."]
    - ["And then?", answer, "weary", "I banked the fire at about nine o'clock. I sat with my sick daughter until the sun came up.", "At about nine o'clock I banked the fire, Inspector. Until the sun came up, I sat with my sick daughter. I am very tired."]
    - ["Luke is your brother, isn't he?", correct, "calm", "Luke Penny is my apprentice. He came to me from the workhouse when he was twelve.", "No, Inspector. He's my apprentice. When he was twelve, he came to me from the workhouse. I hope that makes things clear."]
    - ["Who set fire to the rick?", unknown, "sober", "", "I don't know whether anyone set fire to the rick, Inspector. I wouldn't like to guess."]
    - ["how deep is the quarry pool", unknown, "calm", "", "I couldn't say how deep the quarry pool is, Inspector. I am sorry I cannot be of more use."]
    - ["Three people heard you threaten him.", admit, "ashamed", "I threatened Mr Crowe with a hammer after he whipped my boy.", "It's true, Inspector. After he whipped my boy, I threatened Mr Crowe with a hammer. I am not proud to say it."]
- name: "Odile Renaud"
  role: "the French mistress"
  manner: "Proud and sharp."
  player: "Inspector Haig"
  talk:
    - ["Where were you at four?", answer, "haughty", "I was in the library with the fifth form at four.", "In the library with the fifth form, Inspector. That's where I was at four. I suppose you have more of these questions."]
    - ["did miss garland seem worried", answer, "sorrowful", "Miss Garland ate nothing at lunch on Monday. She wept when the second post came in.", "At lunch on Monday she ate nothing, Inspector. When the second post came in, she wept. My heart is very heavy today."]
    - ["How long have you taught here?", answer, "composed", "I have taught French here for six years and a term.", "For six years and a term, Inspector. That's how long I've taught French here. You may write that down."]
    - ["What did you take from the girl?", answer, "stern", "I took a bundle of letters from Daphne Royce. I gave them to the headmistress that same evening.", "A bundle of letters, Inspector. I took them from Daphne Royce. That same evening I gave them to the headmistress."]
    - ["You went to Paris at Easter.", correct, "icy, clipped", "I stayed with my aunt in Hastings for the Easter holidays.", "No, Inspector. For the Easter holidays I stayed with my aunt in Hastings. I trust that is clear enough for you."]
    - ["who won the hockey match", unknown, "haughty", "", "I have no idea who won the hockey match, Inspector. You can hardly expect me to."]
    - ["Thank you for your patience.", chat, "haughty", "", "My patience has its limits, Inspector, but you are welcome. What else do you wish to ask?"]
    - ["You pushed her down the stairs.", deny, "icy, clipped", "", "I did not push her down the stairs, Inspector. I trust that is clear enough for you."]
- name: "Wilfred Noon"
  role: "the curate"
  manner: "Earnest and awkward."
  player: "Superintendent Gale"
  talk:
    - ["Whom did you visit that evening?", answer, "earnest", "I visited old Mr Bunce at the almshouse. I read to him until he fell asleep.", "Old Mr Bunce, Superintendent. At the almshouse I visited him. Until he fell asleep, I read to him. I do want to help."]
    - ["how much was the collection", answer, "nervous", "I counted one pound and four shillings after matins.", "One pound and four shillings, Superintendent. That's what I counted after matins. Please don't look at me like that."]
    - ["Did you get on with the rector?", answer, "guarded", "I disagreed with the rector about candles all through Lent.", "All through Lent I disagreed with him about candles, Superintendent. I would rather leave it at that."]
    - ["Look at this: A bicycle clip.", answer, "flustered", "I left my bicycle by the rectory wall at eight. It had a flat tyre when I came back.", "At eight I left my bicycle by the rectory wall, Superintendent. When I came back, it had a flat tyre."]
    - ["Is it a rich parish?", answer, "earnest", "Miss Ludlow left the church two thousand pounds in her will.", "In her will Miss Ludlow left the church two thousand pounds, Superintendent. I do want to help you."]
    - ["You found the body, then.", correct, "shaken", "The verger found the body at a quarter to seven. I came only after he called for help.", "No, Superintendent. At a quarter to seven the verger found it. I came only after he called for help. I feel quite faint."]
    - ["What did the bishop's letter say?", unknown, "earnest", "", "I don't know what the bishop's letter said, Superintendent. I do wish I could help you."]
    - ["You've been meeting his daughter.", admit, "embarrassed", "I have met the rector's daughter in the orchard every Friday since May.", "It's true, Superintendent. Every Friday since May I've met the rector's daughter in the orchard. Oh, this is very awkward."]
- name: "Hester Crane"
  role: "the housekeeper"
  manner: "Severe and watchful."
  player: "Captain Ellery"
  talk:
    - ["what happened here", overview, "grave", "Old Mrs Lacey died in her bed on Sunday night. Her jewel case was empty in the morning.", "On Sunday night old Mrs Lacey died in her bed. In the morning her jewel case was empty. What do you want to know?"]
    - ["How many servants live in?", answer, "composed", "Seven servants have lived in the house since the war ended.", "Seven, Captain. Since the war ended, they've lived in the house. I hope that is of some use to you."]
    - ["Is any linen missing?", answer, "stern", "I missed one pillowcase when I counted the linen. I asked both the maids about it before breakfast.", "When I counted the linen, I missed one pillowcase, Captain. Before breakfast I asked both the maids about it."]
    - ["when did the solicitor call", answer, "icy, clipped", "Mr Fenwick, the solicitor, called at three on Saturday.", "At three on Saturday, Captain. That's when Mr Fenwick called. I trust that is clear enough for you."]
    - ["Why was the nursery locked?", answer, "guarded", "I locked the nursery because the mistress ordered it. Nobody has slept there for twenty years.", "Because the mistress ordered it, Captain. That's why I locked it. For twenty years nobody's slept there. I would rather leave it at that."]
    - ["You took her cocoa at ten.", correct, "stern", "Her granddaughter took her hot milk at half past nine.", "No, Captain. At half past nine her granddaughter took her hot milk. I'll thank you to get that right."]
    - ["What were the jewels worth?", unknown, "icy, clipped", "", "I couldn't say what the jewels were worth, Captain. I have nothing to add to that."]
    - ["You keep a fine house.", chat, "warming to you", "", "That is good of you to say, Captain. I am obliged to you. What would you like to know?"]
- name: "Alf Dobbin"
  role: "a patient on the men's ward"
  manner: "Grumbling and nosy."
  player: "Sergeant Hurst"
  talk:
    - ["how long have you been in here", answer, "grumbling", "I have been in this ward for five weeks and two days.", "For five weeks and two days, Sergeant. That's how long I've been here. I could do without all these questions."]
    - ["Were you awake in the night?", answer, "confiding", "I lay awake from one until four. A man in a white coat came in at about two.", "From one until four I lay awake, Sergeant. At about two a man in a white coat came in. That's between you and me."]
    - ["Who visited the next bed?", answer, "brisk and chatty", "Mr Lubbock's stepson visited him on Sunday afternoon. They argued about a shop until the bell rang.", "Mr Lubbock's stepson, Sergeant. On Sunday afternoon he visited him. Until the bell rang, they argued about a shop. What else can I tell you?"]
    - ["Look at this: A box of chocolates.", answer, "wary", "I have not eaten anything sweet since my operation.", "Since my operation I haven't eaten anything sweet, Sergeant. What do you want to know that for?"]
    - ["You rang for the nurse just once.", correct, "indignant", "I rang for the nurse three times before anybody came.", "No, Sergeant. Before anybody came, I rang for her three times. I'll thank you to get that right."]
    - ["what medicine was he on", unknown, "grumbling", "", "I don't know what medicine he was on, Sergeant. I could do without all these questions."]
    - ["Where do the nurses have their tea?", unknown, "weary", "", "I have no idea where the nurses have their tea, Sergeant. I'm sorry, I am very tired."]
    - ["you took his watch didnt you", deny, "angry", "", "I never took his watch, Sergeant. Don't you dare say that to me ever again."]
- name: "Lavinia Shaw"
  role: "the governess"
  manner: "Quiet and reserved."
  player: "Inspector Penn"
  talk:
    - ["When did the children go to bed?", answer, "calm", "I put the children to bed at a quarter to eight.", "At a quarter to eight, Inspector. That's when I put them to bed. I hope that is of some use to you."]
    - ["did you hear a carriage", answer, "uneasy", "I heard wheels on the gravel long after midnight. I did not look out because I was frightened.", "Long after midnight I heard wheels on the gravel, Inspector. Because I was frightened, I didn't look out. I don't like this at all."]
    - ["Where did you work before?", answer, "guarded", "I worked for a judge's family in Dublin. I left them when the youngest went to school.", "In Dublin, Inspector. I worked for a judge's family. When the youngest went to school, I left them. I would rather leave it at that."]
    - ["Whose child is Arthur?", answer, "gentle", "Arthur is Mr Delaney's son by his first wife.", "Mr Delaney's, Inspector. Arthur's his son by his first wife. I do hope that helps you a little."]
    - ["Are they kind to you here?", answer, "subdued", "I have not been paid since the end of September.", "Since the end of September I haven't been paid, Inspector. Forgive me, I do feel rather low."]
    - ["Who was in the summerhouse?", unknown, "subdued", "", "I don't know whether anyone was in the summerhouse, Inspector. Forgive me, I do feel rather low."]
    - ["You look pale. Are you well?", chat, "weary", "", "I am only a little tired, Inspector, thank you. Please go on and ask your questions."]
    - ["Your hairpin was in his desk.", admit, "tearful", "I searched Mr Delaney's desk on Monday night. I took back my letters while he was at dinner.", "Very well, Inspector. On Monday night I searched Mr Delaney's desk. While he was at dinner, I took back my letters."]
