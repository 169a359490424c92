- name: "Horace Pell"
  role: "the butler"
  manner: "Stately and exact."
  player: "Inspector Garrod"
  talk:
    - ["When did you lock the front door?", answer, "composed", "I locked the front door at half past ten.", "At half past ten, Inspector. That's when I locked it. I hope that is of some use to you."]
    - ["where were you after dinner", answer, "calm", "I was in the pantry from nine until ten. I polished the silver while Albert held the lamp.", "In the pantry, Inspector. I was there from nine until ten. While Albert held the lamp, I polished the silver."]
    - ["Who inherits the house?", answer, "grand, lecturing", "Sir Giles left the house to his nephew, Rupert Maule.", "His nephew, Rupert Maule, Inspector. Sir Giles left it to him. You would do well to remember that."]
    - ["Look at this: A cracked decanter.", answer, "composed", "I filled that decanter with port at six o'clock. It was not cracked when I left the dining room.", "At six o'clock I filled it with port, Inspector. When I left the dining room, it wasn't cracked. You may write that down."]
    - ["You rang the gong at eight, didn't you?", correct, "icy, clipped", "I rang the gong at a quarter past seven.", "No, Inspector. At a quarter past seven I rang it. I trust that is clear enough for you."]
    - ["Who sent the telegram?", unknown, "composed", "", "I don't know who sent the telegram, Inspector. I am sorry I cannot be of more use."]
    - ["Good morning, Pell.", chat, "composed", "", "Good morning, Inspector. I am entirely at your service. What would you like to ask me?"]
    - ["The cellar book doesn't add up. Explain it.", admit, "ashamed", "I sold six bottles of claret to the innkeeper because I owed money.", "Very well, Inspector. Because I owed money, I sold six bottles of claret to the innkeeper. I am not proud to say it."]
- name: "Dolly Finch"
  role: "the village postmistress"
  manner: "Quick and gossipy."
  player: "Sergeant Bream"
  talk:
    - ["who collected the parcel", answer, "brisk and chatty", "Miss Ormerod's gardener collected the parcel on Tuesday morning.", "Miss Ormerod's gardener, Sergeant. On Tuesday morning he collected it. Now, what else can I tell you?"]
    - ["Did Mr Crake get many letters?", answer, "confiding", "Mr Crake had a letter from Lisbon every month. He never opened them while I was watching.", "Every month he had a letter from Lisbon, Sergeant. While I was watching, he never opened them. That's just between you and me."]
    - ["What time did you shut?", answer, "cheerful", "I shut the post office at 5:30. I walked to my sister's cottage when the rain stopped.", "At 5:30, Sergeant. That's when I shut the post office. When the rain stopped, I walked to my sister's cottage."]
    - ["Is the road busy at night?", answer, "brisk and chatty", "I saw a green van outside the forge on Monday night.", "On Monday night I saw a green van outside the forge, Sergeant. Now, what else can I tell you?"]
    - ["So Ned is your son.", correct, "amused", "Ned Tapley is my sister's son. He has delivered the telegrams since the end of the war.", "No, Sergeant. He's my sister's son. Since the end of the war he's delivered the telegrams. Oh, you do make me laugh."]
    - ["what was in the envelope", unknown, "brisk and chatty", "", "I have no idea what was in the envelope, Sergeant. Now, what else can I tell you?"]
    - ["Thank you, you've been a help.", chat, "warming to you", "", "Oh, you're very welcome, Sergeant. It's nice to be thanked. What else would you like to know?"]
    - ["You steamed open his letters!", deny, "indignant", "", "I did not steam open his letters, Sergeant. How dare you say such a thing to me?"]
- name: "Ambrose Keel"
  role: "the headmaster"
  manner: "Pompous and measured."
  player: "Inspector Nuttall"
  talk:
    - ["Tell me what happened.", overview, "grave", "Mr Lisle was found dead in the cricket pavilion at seven this morning.", "At seven this morning Mr Lisle was found dead in the cricket pavilion, Inspector. What do you want to know?"]
    - ["How long had Lisle taught here?", answer, "grand, lecturing", "Mr Lisle had taught Latin here for eleven years. I appointed him in the spring of 1921.", "For eleven years, Inspector. He'd taught Latin here. In the spring of 1921 I appointed him. You would do well to remember that."]
    - ["Why did you send Parry home?", answer, "stern", "I sent young Parry home because he struck a prefect.", "Because he struck a prefect, Inspector. That's why I sent him home. I expect you to pay attention."]
    - ["were you at evening prayers", answer, "composed", "I led evening prayers from eight until half past. The bursar was not there when I called the roll.", "From eight until half past I led evening prayers, Inspector. When I called the roll, the bursar wasn't there. You may write that down."]
    - ["What do you think of Mr Dunphy?", answer, "icy, clipped", "I think Mr Dunphy is far too soft with the boys.", "I think he's far too soft with the boys, Inspector. I trust that is clear enough for you."]
    - ["You gave Lisle the key, I hear.", correct, "indignant", "Mr Lisle gave me the pavilion key on Friday afternoon.", "No, Inspector. On Friday afternoon he gave me the pavilion key. I'll thank you to get that right."]
    - ["Where did the groundsman go last night?", unknown, "grand, lecturing", "", "I couldn't say where the groundsman went last night, Inspector. One should never guess at such things."]
    - ["whose boots are these", unknown, "impatient", "", "I don't know whose boots those are, Inspector. Now, is that all you wanted from me?"]
- name: "Nora Quill"
  role: "a probationer nurse"
  manner: "Timid and anxious to please."
  player: "Detective Ashby"
  talk:
    - ["When did you check on Mr Hobday?", answer, "nervous", "I checked on Mr Hobday at 2:15. He was asleep when I turned down his lamp.", "At 2:15, Detective. That's when I checked on him. When I turned down his lamp, he was asleep. Please don't look at me like that."]
    - ["how many tablets did you give him", answer, "frightened, stammering", "I gave Mr Hobday two white tablets after his supper.", "Two white tablets, Detective. After his supper I gave him those. Oh, p-please, may I go now?"]
    - ["And then?", answer, "nervous", "I carried the basins to the sluice room at three. I stayed there until Sister Boyle rang the bell.", "At three I carried the basins to the sluice room, Detective. Until Sister Boyle rang the bell, I stayed there."]
    - ["Do you have a key to the drug cupboard?", answer, "timid", "I have never had a key to the drug cupboard.", "Well, I've never had a key to it, Detective. I do hope it's all right to say so."]
    - ["Was the ward cold?", answer, "warming to you", "I found the end window open just before dawn.", "Just before dawn I found the end window open, Detective. You're easier to talk to than I expected."]
    - ["What did the doctor write on the chart?", unknown, "nervous", "", "I don't know what the doctor wrote on the chart, Detective. Please don't look at me like that."]
    - ["Don't be frightened, nurse.", chat, "frightened, stammering", "", "I'll t-try not to be, Detective. You're very kind. What did you want to ask me?"]
    - ["You were seen asleep at the desk.", admit, "tearful", "I fell asleep at the desk for twenty minutes. I did not tell Sister because I was afraid.", "It's true, Detective. For twenty minutes I fell asleep at the desk. Because I was afraid, I didn't tell Sister."]
- name: "Septimus Orde"
  role: "the vicar"
  manner: "Mild and rambling."
  player: "Constable Wray"
  talk:
    - ["Where do you keep the chalice?", answer, "gentle", "I keep the chalice in an iron chest in the vestry.", "In an iron chest in the vestry, Constable. That's where I keep it. I do hope that helps you a little."]
    - ["who came to evensong", answer, "calm", "Only Mrs Yelland and her daughter came to evensong. They left before the last hymn was over.", "Only Mrs Yelland and her daughter, Constable. Before the last hymn was over, they left. I hope that is of some use to you."]
    - ["Did you hear the bell?", answer, "uneasy", "I heard the tenor bell ring once at midnight. I did not get up because I had a cold.", "At midnight I heard the tenor bell ring once, Constable. Because I had a cold, I didn't get up. I don't like this at all."]
    - ["When was the tower closed?", answer, "weary", "The bishop closed the tower after the great storm of 1887.", "After the great storm of 1887, Constable. That's when the bishop closed it. I'm sorry, I am very tired."]
    - ["You married the Dacres in London?", correct, "gentle", "I married the Dacres in this church nine years ago.", "You're mistaken, Constable. Nine years ago I married them in this church. Please don't let it trouble you."]
    - ["why was the grave left open", unknown, "gentle", "", "I don't know whether the grave was left open, Constable, or why. I do wish I could help you."]
    - ["How much did the squire owe?", unknown, "calm", "", "I couldn't say whether the squire owed anything, Constable. I am sorry I cannot be of more use."]
    - ["A page is gone from the register. Was it you?", admit, "ashamed", "I cut a page from the register last Easter. I burned it because Lady Dacre begged me to.", "It's true, Constable. Last Easter I cut a page from the register. Because Lady Dacre begged me to, I burned it."]
- name: "Jem Harbottle"
  role: "the gamekeeper"
  manner: "Gruff and short."
  player: "Captain Rees"
  talk:
    - ["Where were you at dusk?", answer, "gruff", "I was at the pheasant pens in Long Wood at dusk.", "At the pheasant pens in Long Wood, Captain. That's where I was at dusk. Make of that what you like."]
    - ["how many shots", answer, "wary", "I heard three shots from the direction of the lake. My dog barked after the second one.", "Three shots, Captain. I heard them from the direction of the lake. After the second one, my dog barked. Why do you ask?"]
    - ["Look at this: A red cartridge.", answer, "gruff", "I never use red cartridges on this estate. Major Penhale bought two boxes of them in September.", "On this estate I never use red cartridges, Captain. In September Major Penhale bought two boxes of them. Make of that what you like."]
    - ["Who borrowed the boat?", answer, "sullen", "His lordship's younger brother borrowed the boat on Saturday.", "His lordship's younger brother, Captain. On Saturday he borrowed it. Now I'd like to be left alone."]
    - ["You hit Tom Sallow at the fair.", correct, "angry", "Tom Sallow hit me with a stick at the Whitsun fair.", "No, Captain. At the Whitsun fair he hit me with a stick. Don't you go twisting things with me."]
    - ["who cut the fence", unknown, "gruff", "", "I don't know who cut the fence, Captain. It's no good asking me that over again."]
    - ["You're a surly brute, aren't you?", chat, "sullen", "", "Call me what you like, Captain. It's all the same to me. Have you got a question?"]
    - ["You shot Lord Averil.", deny, "angry", "", "I did not shoot Lord Averil, Captain. Don't you dare say that to me again."]
- name: "Lady Honoria Vane"
  role: "the dowager"
  manner: "Haughty and dry."
  player: "Inspector Tibbs"
  talk:
    - ["When did you go up to bed?", answer, "icy, clipped", "I went up to bed at a quarter to eleven.", "At a quarter to eleven, Inspector. That's when I went up. I trust that is clear enough for you."]
    - ["Who did you play bridge with?", answer, "haughty", "I played bridge with the Canon and both Miss Fortunes. I lost four shillings in the last rubber.", "With the Canon and both Miss Fortunes, Inspector. In the last rubber I lost four shillings. I suppose you have more of these questions."]
    - ["did you like your daughter in law", answer, "icy, clipped", "I never liked Sylvia because she married my son for his money.", "Because she married my son for his money, I never liked her, Inspector. I have nothing to add."]
    - ["Look at this: A pearl earring.", answer, "composed", "I gave that earring to my niece on her birthday. She wore it at the hunt ball.", "On her birthday I gave it to my niece, Inspector. At the hunt ball she wore it. You may write that down."]
    - ["Is the family well off?", answer, "haughty", "My son sold the home farm in the autumn of 1931.", "In the autumn of 1931 my son sold the home farm, Inspector. I suppose you have more of these questions."]
    - ["Your room is in the east wing?", correct, "haughty", "I have slept in the west wing since my husband died. My maid sleeps next door when I am ill.", "No, Inspector. Since my husband died, I've slept in the west wing. When I am ill, my maid sleeps next door."]
    - ["What do the servants say about it?", unknown, "haughty", "", "I have no idea what the servants say about it, Inspector. You can hardly expect me to."]
    - ["These diamonds are paste, my lady.", admit, "bitter", "I pawned the real diamonds in Bath last winter. My son knew nothing about it until Sunday evening.", "Very well, Inspector. Last winter I pawned the real diamonds in Bath. Until Sunday evening my son knew nothing about it."]
- name: "Ivor Prosser"
  role: "the hospital porter"
  manner: "Friendly and easy."
  player: "Sergeant Moy"
  talk:
    - ["whats been going on here", overview, "sober", "Dr Salter was stabbed in the dispensary on Thursday night. The matron found him at six the next morning.", "On Thursday night Dr Salter was stabbed in the dispensary. At six the next morning the matron found him. What do you want to know?"]
    - ["How long were you on the gate?", answer, "cheerful", "I was on the gate from ten at night until six.", "From ten at night until six, Sergeant. That's when I was on it. I'm always glad to help."]
    - ["Did anyone come in late?", answer, "friendly", "I let in a tall woman at 11:40. She asked for the children's ward in a whisper.", "At 11:40 I let in a tall woman, Sergeant. In a whisper she asked for the children's ward. Ask me anything you like."]
    - ["Why?", answer, "calm", "I left the lodge because the boiler needed more coke.", "Because the boiler needed more coke, Sergeant. That's why I left the lodge. I hope that is of some use to you."]
    - ["where did you put the trolley", answer, "friendly", "I put the trolley behind the laundry door. It was gone when I came back from tea.", "Behind the laundry door, Sergeant. That's where I put it. When I came back from tea, it was gone. Ask me anything you like."]
    - ["Two ambulances came, correct?", correct, "calm", "Only one ambulance came in between midnight and morning.", "No, Sergeant. Between midnight and morning only one ambulance came in. I hope that makes things clear for you."]
    - ["Where does the surgeon live?", unknown, "friendly", "", "I don't know where the surgeon lives, Sergeant. Ask me something else, and I'll do my best."]
    - ["nasty weather today", chat, "cheerful", "", "Oh, I never let the weather get me down, Sergeant. Now, what can I do for you?"]
- name: "Maud Ketteridge"
  role: "the cook"
  manner: "Blunt and busy."
  player: "Inspector Soames"
  talk:
    - ["What did you send up for supper?", answer, "brisk", "I sent up cold mutton and a plum tart for supper.", "A plum tart and cold mutton, Inspector. That's what I sent up. Now, is that all you wanted?"]
    - ["who picked the mushrooms", answer, "defensive", "Master Lionel picked the mushrooms in the paddock. I did not cook them until the next day.", "Master Lionel, Inspector. He picked them in the paddock. Until the next day I didn't cook them. You needn't take that tone with me."]
    - ["Did you taste the soup?", answer, "impatient", "I tasted the soup twice before it went upstairs.", "Before it went upstairs, I tasted it twice, Inspector. Now, is that all you wanted from me?"]
    - ["Any trouble with rats?", answer, "wary", "The gardener took a tin from my scullery on Wednesday. He had not returned it by Friday night.", "On Wednesday the gardener took a tin from my scullery, Inspector. By Friday night he hadn't returned it. Why do you ask?"]
    - ["You carried the tray up yourself.", correct, "indignant", "Elsie carried the tray up at ten past nine. I stayed by the range because my knee was bad.", "No, Inspector. At ten past nine Elsie carried it up. Because my knee was bad, I stayed by the range."]
    - ["What did they quarrel about upstairs?", unknown, "impatient", "", "I don't know of any quarrel upstairs, Inspector. Now, is that all you wanted from me?"]
    - ["when did the doctor leave", unknown, "weary", "", "I couldn't say when the doctor left, Inspector. I'm sorry, but it has been a very long day."]
    - ["You poisoned the pudding.", deny, "indignant", "", "I did not poison the pudding, Inspector. I have never been so insulted in my life."]
- name: "Colin Askew"
  role: "a senior prefect"
  manner: "Eager and polite."
  player: "Inspector Dray"
  talk:
    - ["When did you put the lights out?", answer, "eager", "I put the dormitory lights out at 9:30. Every bed was full when I counted the boys.", "At 9:30, sir. That's when I put them out. When I counted the boys, every bed was full. Do ask me something else."]
    - ["who shares your study", answer, "polite", "Hugh Lattimer has shared my study since the Michaelmas term.", "Hugh Lattimer, sir. Since the Michaelmas term he's shared it. I hope that is of some use to you."]
    - ["See anything from the window?", answer, "uneasy", "I saw a light in the boathouse at about eleven. It went out after a minute or two.", "At about eleven I saw a light in the boathouse, sir. After a minute or two it went out. I don't like this at all."]
    - ["How much was in the tuck shop till?", answer, "eager", "I counted three pounds and six shillings in the till on Monday.", "Three pounds and six shillings, sir. On Monday I counted that in the till. Do ask me something else."]
    - ["Was Mr Garside popular?", answer, "guarded", "Mr Garside caned two boys in front of the whole school.", "In front of the whole school he caned two boys, sir. I would rather leave it at that."]
    - ["who broke the lab window", unknown, "polite", "", "I don't know who broke the lab window, sir. I am sorry I cannot be of more use."]
    - ["This must be hard on you boys.", chat, "subdued", "", "That's good of you, sir. I do feel rather low. What would you like to ask me?"]
    - ["Your shoes were wet. You went out.", admit, "ashamed", "I climbed over the school wall after midnight. I met a girl from the bakery at the bridge.", "All right, sir. After midnight I climbed over the school wall. At the bridge I met a girl from the bakery."]
