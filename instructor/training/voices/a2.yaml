- name: "Agnes Moffat"
  role: "the hospital matron"
  manner: "Starched and firm."
  player: "Inspector Cale"
  talk:
    - ["When did you make your round?", answer, "brisk", "I made my round from ten until a quarter to eleven.", "From ten until a quarter to eleven, Inspector. That's when I made it. Now, is that all you wanted?"]
    - ["is any morphine missing", answer, "stern", "I counted twelve phials of morphine on Sunday night. There were only nine on Monday morning.", "On Sunday night I counted twelve phials of morphine, Inspector. On Monday morning there were only nine. I expect you to pay attention."]
    - ["Who runs the fever ward?", answer, "composed", "Sister Imrie has run the fever ward since 1908.", "Sister Imrie, Inspector. Since 1908 she's run it. I hope that is of some use to you."]
    - ["Why did you dismiss Nurse Tolley?", answer, "icy, clipped", "I dismissed Nurse Tolley because she lied to me. She left the hospital on the first of March.", "Because she lied to me, Inspector. That's why I dismissed her. On the first of March she left the hospital. I have nothing to add."]
    - ["You telephoned the police first.", correct, "stern", "I telephoned Dr Renwick first, at five past six.", "No, Inspector. At five past six I telephoned Dr Renwick first. I'll thank you to get that right."]
    - ["Who brought the lilies?", unknown, "brisk", "", "I can't tell you who brought the lilies, Inspector. Now, is that all you wanted from me?"]
    - ["Sorry to keep you, Matron.", chat, "brisk", "", "That's quite all right, Inspector, but do let us get on. What is your first question?"]
    - ["This chart has been altered in your ink.", admit, "resigned", "I changed the time on the chart after he died. I did it to protect a young nurse.", "Very well, Inspector. After he died, I changed the time on the chart. To protect a young nurse, I did it."]
- name: "Obadiah Rudge"
  role: "the sexton"
  manner: "Slow and gloomy."
  player: "Sergeant Pym"
  talk:
    - ["where did you leave your spade", answer, "gloomy", "I left my spade against the old yew tree. It was lying in the porch the next morning.", "Against the old yew tree, Sergeant. That's where I left it. The next morning it was lying in the porch. It's a sad world."]
    - ["How long did the digging take?", answer, "weary", "I dug Widow Cray's grave for five hours on Friday.", "For five hours, Sergeant. On Friday I dug Widow Cray's grave. I'm sorry, but it has been a very long day."]
    - ["Does anyone go in the crypt?", answer, "gloomy", "Nobody has been buried in the crypt since the old squire died.", "Since the old squire died, nobody's been buried there, Sergeant. I don't suppose that's much good to you."]
    - ["Look at this: A brass lantern.", answer, "wary", "I lent that lantern to the curate on Thursday evening. He did not bring it back before Sunday.", "On Thursday evening I lent it to the curate, Sergeant. Before Sunday he didn't bring it back. Why do you ask?"]
    - ["You left the lych gate open.", correct, "sullen", "I chained the lych gate at a quarter past eight.", "No, Sergeant. At a quarter past eight I chained it. Now I'd like to be left alone."]
    - ["whos been leaving roses on that grave", unknown, "gloomy", "", "I don't know who's been leaving roses on that grave, Sergeant. I don't suppose that's much good to you."]
    - ["Cheer up, man.", chat, "gloomy", "", "That's easily said, Sergeant, and not so easily done. What did you want to ask me?"]
    - ["You robbed the poor box.", deny, "hurt", "", "I never robbed the poor box, Sergeant. That's a cruel thing to say to a man."]
- name: "Winifred Sayle"
  role: "the village schoolmistress"
  manner: "Prim and precise."
  player: "Detective Horne"
  talk:
    - ["What's all this about?", overview, "grave", "The school inspector was found drowned in the mill pond on Wednesday morning.", "On Wednesday morning the school inspector was found drowned in the mill pond, Detective. What do you want to know?"]
    - ["How many children came that day?", answer, "composed", "I had twenty-three children in class that day. The Budd twins stayed away because they had measles.", "Twenty-three, Detective. That's how many I had in class. Because they had measles, the Budd twins stayed away. You may write that down."]
    - ["when did mr alcock leave", answer, "prim", "Mr Alcock left the schoolroom at twenty past four.", "At twenty past four, Detective. That's when he left the schoolroom. I trust that will do for you."]
    - ["And after that?", answer, "calm", "I marked copybooks until the light failed. I went home by the footpath at about half past six.", "Until the light failed, I marked copybooks, Detective. At about half past six I went home by the footpath."]
    - ["Look at this: A scrawled note.", answer, "prim", "I taught the miller's son to write when he was six.", "When he was six, I taught the miller's son to write, Detective. I trust that will do for you."]
    - ["You'd known Alcock for years.", correct, "indignant", "I had never met Mr Alcock before Tuesday afternoon.", "You're mistaken, Detective. Before Tuesday afternoon I'd never met him. I'll thank you to get that right."]
    - ["Could he swim?", unknown, "prim", "", "I don't know whether he could swim, Detective. I really do not care to guess at it."]
    - ["what train did he come on", unknown, "calm", "", "I couldn't say whether he came on a train, Detective. I am sorry I cannot be of more use."]
- name: "Stanley Gosling"
  role: "the chauffeur"
  manner: "Cocky and quick."
  player: "Inspector Marl"
  talk:
    - ["Where did you drive Mrs Ashcombe?", answer, "cocky", "I drove Mrs Ashcombe to the junction at Little Hadley. She caught the 4:52 with a minute to spare.", "To the junction at Little Hadley, Inspector. That's where I drove her. With a minute to spare, she caught the 4:52."]
    - ["did anyone else use the car", answer, "wary", "Mr Desmond took the Daimler out after dinner on Friday.", "After dinner on Friday Mr Desmond took the Daimler out, Inspector. What do you want to know that for?"]
    - ["How much petrol did you buy?", answer, "cheerful", "I bought eight gallons of petrol at Cobb's garage.", "Eight gallons, Inspector. At Cobb's garage, that's where I bought it. I'm always glad to help you out."]
    - ["Tell me about the dent.", answer, "defensive", "I noticed the dent when I washed the car. It was not there on Thursday night.", "When I washed the car, I noticed it, Inspector. On Thursday night it wasn't there. You needn't take that tone with me."]
    - ["where do you sleep", answer, "cocky", "I sleep in the room over the old stables.", "In the room over the old stables, Inspector. That's where I sleep. You'll have to do better than that."]
    - ["What was in her suitcase?", unknown, "cocky", "", "I have no idea what was in her suitcase, Inspector. You'll have to do better than that."]
    - ["Think you're clever, don't you?", chat, "cocky", "", "Clever enough to get by, Inspector. Go on, then, try me. What's your next question going to be?"]
    - ["Your references are forged.", admit, "resigned", "I wrote my own references when I left prison. Nobody in this house knew it until today.", "All right, Inspector. When I left prison, I wrote my own references. Until today nobody in this house knew it."]
- name: "Dr Leopold Strang"
  role: "the house surgeon"
  manner: "Dry and tired."
  player: "Superintendent Vick"
  talk:
    - ["When did she die?", answer, "composed", "I believe Mrs Anstey died between one and three in the morning.", "Between one and three in the morning, Superintendent. That's when I believe she died. You may write that down."]
    - ["were you operating that night", answer, "weary", "I operated on a farm boy from midnight until two. Nurse Okafor was beside me the whole time.", "From midnight until two I operated on a farm boy, Superintendent. The whole time, Nurse Okafor was beside me. I'm sorry, I am very tired."]
    - ["Who pays for the new wing?", answer, "dry", "Alderman Platt's widow is paying for the new wing.", "Alderman Platt's widow, Superintendent. She's paying for it. I dare say you will find that interesting."]
    - ["Look at this: An empty syringe.", answer, "guarded", "I lost a syringe from my bag on Saturday afternoon. I told the dispenser as soon as I noticed.", "On Saturday afternoon I lost a syringe from my bag, Superintendent. As soon as I noticed, I told the dispenser."]
    - ["You prescribed thirty drops.", correct, "icy, clipped", "I prescribed ten drops of laudanum on her first day. I never raised the dose while she was here.", "No, Superintendent. On her first day I prescribed ten drops of laudanum. While she was here, I never raised the dose."]
    - ["Had she made a will?", unknown, "dry", "", "I don't know whether she had made a will, Superintendent. I dare say you'll find that disappointing."]
    - ["who switched off the corridor light", unknown, "weary", "", "I can't tell you who switched off the corridor light, Superintendent. I'm sorry, I am very tired."]
    - ["The porter smelled whisky on you.", admit, "ashamed", "I drank two glasses of whisky before I came on duty.", "It's true, Superintendent. Before I came on duty, I drank two glasses of whisky. I am not proud to say it."]
- name: "Tilly Marsh"
  role: "the housemaid"
  manner: "Shy and breathless."
  player: "Inspector Boon"
  talk:
    - ["When did you light the library fire?", answer, "timid", "I lit the library fire at ten past six.", "At ten past six, sir. That's when I lit it. I do hope it's all right to say so."]
    - ["was his bed slept in", answer, "nervous", "The Captain's bed was still made when I took up his tea. His boots were gone at seven o'clock.", "When I took up his tea, the Captain's bed was still made, sir. At seven o'clock his boots were gone."]
    - ["What did you find in the grate?", answer, "frightened, stammering", "I found half a burnt photograph in the grate.", "Half a burnt photograph, sir. That's what I found there. Oh, p-please, may I go now?"]
    - ["Are they a happy couple?", answer, "confiding", "I heard the mistress crying on Sunday night. She did not come downstairs until noon on Monday.", "On Sunday night I heard the mistress crying, sir. Until noon on Monday she didn't come downstairs. That's just between you and me."]
    - ["You've been here five years?", correct, "timid", "I came to this house only seven months ago.", "No, sir. Only seven months ago I came to this house. I do hope it's all right to say so."]
    - ["whats the safe combination", unknown, "frightened, stammering", "", "I d-don't know what the safe combination is, sir. Oh, please don't be cross with me."]
    - ["Sit down, Tilly. Take your time.", chat, "warming to you", "", "Thank you, sir, that's ever so kind. I feel better now. What would you like to know?"]
    - ["You stole the brooch!", deny, "tearful", "", "I didn't steal the brooch, sir, I didn't. Forgive me, I can't seem to stop crying."]
- name: "Barnaby Cutt"
  role: "the innkeeper"
  manner: "Hearty and loud."
  player: "Constable Ferris"
  talk:
    - ["Who took the back room?", answer, "hearty", "A traveller named Jessop took the back room. He paid me in gold before he went upstairs.", "A traveller named Jessop, Constable. He took it. Before he went upstairs, he paid me in gold. Ask away, my friend."]
    - ["what time did you close", answer, "cheerful", "I closed the taproom at five minutes past ten.", "At five minutes past ten, Constable. That's when I closed the taproom. I'm always glad to help."]
    - ["Was there a fight?", answer, "sober", "Will Garth threw his beer at the blacksmith on Saturday night. I put them both out before it got worse.", "On Saturday night Will Garth threw his beer at the blacksmith, Constable. Before it got worse, I put them both out."]
    - ["How much did Noakes owe you?", answer, "grumbling", "Farmer Noakes owed me two pounds ten for cider.", "Two pounds ten, Constable. That's what he owed me for cider. I could do without all these questions."]
    - ["Many strangers pass through?", answer, "hearty", "The carrier's cart stops at the green on Mondays and Fridays.", "On Mondays and Fridays the carrier's cart stops at the green, Constable. Ask away, I don't mind a bit."]
    - ["The doctor was drinking here till ten.", correct, "firm", "Dr Mabey left my house at half past eight. He drank nothing but water while he was here.", "No, Constable. At half past eight he left my house. While he was here, he drank nothing but water."]
    - ["where was the pedlar heading", unknown, "hearty", "", "I have no idea where the pedlar was heading, Constable. Ask away, I don't mind a bit."]
    - ["No duty was paid on that brandy.", admit, "resigned", "I bought four kegs from a fisherman in the spring.", "All right, Constable. In the spring I bought four kegs from a fisherman. There, now you have it."]
- name: "Sister Mary Columba"
  role: "the convent portress"
  manner: "Serene and brief."
  player: "Inspector Keane"
  talk:
    - ["Tell me what you know, Sister.", overview, "sorrowful", "Father Doyle collapsed at the altar during early Mass. He died before the doctor came.", "During early Mass Father Doyle collapsed at the altar, Inspector. Before the doctor came, he died. What do you want to know?"]
    - ["When did you open the chapel?", answer, "serene", "I opened the chapel at half past five. The candles were already lit when I went in.", "At half past five, Inspector. That's when I opened it. When I went in, the candles were already lit. May God guide you."]
    - ["who prepares the wine", answer, "calm", "Sister Bernard prepares the wine on the evening before Mass.", "Sister Bernard, Inspector. On the evening before Mass she prepares it. I hope that is of some use to you."]
    - ["Did he have visitors?", answer, "gentle", "Father Doyle's brother called twice in Holy Week. I did not let him in the second time.", "In Holy Week Father Doyle's brother called twice, Inspector. The second time I didn't let him in. I do hope that helps you."]
    - ["Look at this: A broken rosary.", answer, "serene", "I mended that rosary for Mrs Hanlon a fortnight ago.", "A fortnight ago I mended it for Mrs Hanlon, Inspector. May God guide you in your work."]
    - ["You leave the keys on a hook.", correct, "gentle", "I wear the keys on my belt by day and by night.", "No, Inspector. By day and by night I wear them on my belt. Please don't let it trouble you."]
    - ["What did he hear in confession?", unknown, "serene", "", "I don't know what he heard in confession, Inspector. May God guide you in your work."]
    - ["I'm sorry for your loss.", chat, "sorrowful", "", "Thank you, Inspector. My heart is very heavy today. Please ask me whatever you need to."]
- name: "Percival Drew"
  role: "the school bursar"
  manner: "Fussy and anxious."
  player: "Inspector Rao"
  talk:
    - ["How much was in the safe?", answer, "fussy", "I put ninety pounds in the safe on Friday afternoon.", "Ninety pounds, Inspector. On Friday afternoon I put it there. Do please take that down correctly."]
    - ["where were you during the concert", answer, "nervous", "I was in my office during the concert. I added up the fees until nearly ten o'clock.", "In my office, Inspector. That's where I was. Until nearly ten o'clock I added up the fees. Please don't look at me like that."]
    - ["Why was the music master leaving?", answer, "guarded", "Mr Szabo was leaving because the governors cut his salary.", "Because the governors cut his salary, Inspector. That's why he was leaving. I would rather leave it at that."]
    - ["Go on.", answer, "uneasy", "I passed the chaplain on the stairs at 10:05. He did not answer when I said good night.", "At 10:05 I passed the chaplain on the stairs, Inspector. When I said good night, he didn't answer. I don't like this at all."]
    - ["The Head signs the cheques alone?", correct, "fussy", "Two governors have signed every cheque since the audit of 1949.", "No, Inspector. Since the audit of 1949 two governors have signed every cheque. Do please take that down correctly."]
    - ["Who was he writing to?", unknown, "nervous", "", "I don't know whether he was writing to anyone, Inspector. Please don't look at me like that."]
    - ["how old is the matrons husband", unknown, "fussy", "", "I couldn't say whether the matron has a husband, Inspector. I do so dislike having to guess."]
    - ["You've been cooking the books.", deny, "flustered", "", "I have not been cooking the books, Inspector. Oh dear, what a dreadful thing to say."]
- name: "Cecily Lorne"
  role: "the heir's fiancee"
  manner: "Languid and flippant."
  player: "Detective Wills"
  talk:
    - ["Who did you dance with?", answer, "bored", "I danced with Toby Carstairs until the band stopped.", "With Toby Carstairs, Detective. Until the band stopped, I danced with him. Is this going to take much longer?"]
    - ["did you go on the terrace", answer, "amused", "I went out on the terrace at about midnight. I came back in because it began to rain.", "At about midnight I went out there, Detective. Because it began to rain, I came back in. Oh, you do make me laugh."]
    - ["When's the wedding?", answer, "warming to you", "I am marrying Gerald on the ninth of June.", "On the ninth of June, Detective. That's when I'm marrying Gerald. You're easier to talk to than I expected."]
    - ["Look at this: A silver cigarette case.", answer, "bored", "Gerald's uncle won that case at Deauville last summer. I saw it on the piano before dinner.", "Last summer Gerald's uncle won it at Deauville, Detective. Before dinner I saw it on the piano. Is this going to take much longer?"]
    - ["Did the old man approve of you?", answer, "bitter", "Lord Stroud called me a fortune hunter in front of the servants.", "In front of the servants he called me a fortune hunter, Detective. I hope you are satisfied now."]
    - ["where's the gun room key kept", unknown, "bored", "", "I have no idea where the gun room key is kept, Detective. Is this going to take much longer?"]
    - ["What a charming frock.", chat, "amused", "", "How sweet of you to notice, Detective. Now, surely you have something to ask me?"]
    - ["We found your marriage lines.", admit, "subdued", "I married an actor when I was nineteen. I have not seen him for six years.", "It's true, Detective. When I was nineteen, I married an actor. For six years I haven't seen him. There, now you have it."]
