- name: "Frederick Lusk"
  role: "the valet"
  manner: "Smooth and discreet."
  player: "Inspector Amory"
  talk:
    - ["When did you run his bath?", answer, "composed", "I ran Sir Edgar's bath at ten minutes to seven.", "At ten minutes to seven, Inspector. That's when I ran it. I hope that is of some use to you."]
    - ["Look at this: A gold cufflink.", answer, "polite", "I laid out those cufflinks before dinner on Friday. One was missing when Sir Edgar came upstairs.", "Before dinner on Friday I laid them out, Inspector. When Sir Edgar came upstairs, one was missing. I am at your service."]
    - ["did he take anything to sleep", answer, "guarded", "Sir Edgar took one sleeping powder every night at eleven.", "Every night at eleven he took one sleeping powder, Inspector. I would rather leave it at that."]
    - ["Who telephoned him?", answer, "confiding", "A lady named Mrs Verrall telephoned him at 8:40. He shut the door before he spoke to her.", "A lady named Mrs Verrall, Inspector. At 8:40 she telephoned him. Before he spoke to her, he shut the door."]
    - ["He'd given you notice.", correct, "icy, clipped", "I gave Sir Edgar my notice on the first of the month.", "No, Inspector. On the first of the month I gave him my notice. I trust that is clear enough for you."]
    - ["where did he go on wednesdays", unknown, "polite", "", "I couldn't say where he went on Wednesdays, Inspector. I am sorry I cannot be of more use."]
    - ["May I have a word?", chat, "polite", "", "Certainly, Inspector, as many as you like. I am at your service. What do you wish to know?"]
    - ["There's a five pound note of his in your trunk.", admit, "resigned", "I took five pounds from his wallet after I found him dead.", "Very well, Inspector. After I found him dead, I took five pounds from his wallet. There, now you have it."]
- name: "Bess Tranter"
  role: "the village midwife"
  manner: "Warm and plain-spoken."
  player: "Constable Orr"
  talk:
    - ["Where were you on Friday night?", answer, "friendly", "I was at Hollow Farm on Friday night. I delivered Mrs Gammon's baby at ten past three.", "At Hollow Farm, Constable. That's where I was. At ten past three I delivered Mrs Gammon's baby. Ask me anything you like."]
    - ["meet anyone on the way home", answer, "brisk and chatty", "I met the schoolmaster by the ford at about five.", "At about five I met the schoolmaster by the ford, Constable. Now, what else can I tell you?"]
    - ["Who brought up the Ridley girl?", answer, "gentle", "Her grandmother brought up Annie Ridley after the fever took her parents.", "Her grandmother, Constable. After the fever took her parents, she brought Annie up. I do hope that helps you a little."]
    - ["Is the well water good?", answer, "sober", "I nursed three sick children in Pump Lane last August. They all got better before the harvest.", "Last August I nursed three sick children in Pump Lane, Constable. Before the harvest they all got better. You may write that down."]
    - ["You rode there in the doctor's gig.", correct, "amused", "I walked across the fields because the lane was flooded.", "No, Constable. Because the lane was flooded, I walked across the fields. Oh, you do make me laugh."]
    - ["Who's the father?", unknown, "firm", "", "I don't know who the father is, Constable. I won't guess, and that is my last word."]
    - ["You must be worn out.", chat, "weary", "", "I am tired, Constable, and it's kind of you to notice. What did you want to ask me?"]
    - ["You gave the old man hemlock.", deny, "indignant", "", "I did not give the old man hemlock, Constable. How dare you say such a thing?"]
- name: "Canon Aubrey Theale"
  role: "the cathedral treasurer"
  manner: "Learned and lofty."
  player: "Inspector Judd"
  talk:
    - ["Start from the beginning, please.", overview, "grave", "The Dean was found dead below the organ loft after evensong on Tuesday.", "After evensong on Tuesday the Dean was found dead below the organ loft, Inspector. What do you want to know?"]
    - ["When did the chapter meet?", answer, "grand, lecturing", "The chapter met from two until half past four. I voted against the Dean on every motion.", "From two until half past four, Inspector. That's when it met. On every motion I voted against the Dean. You may write that down."]
    - ["why did you oppose him", answer, "stern", "I opposed the Dean because he wanted to sell the library.", "Because he wanted to sell the library, Inspector. That's why I opposed him. I expect you to pay attention."]
    - ["Look at this: A page of vellum.", answer, "grand, lecturing", "I last saw that page in the psalter at Whitsun. I locked the case when I had finished.", "At Whitsun I last saw it in the psalter, Inspector. When I'd finished, I locked the case. You would do well to remember that."]
    - ["Have you been up to the loft?", answer, "haughty", "I have not climbed those stairs since I broke my hip.", "Since I broke my hip, I haven't climbed those stairs, Inspector. I suppose you have more of these questions."]
    - ["You dined alone.", correct, "composed", "I dined with the Archdeacon and his wife at eight o'clock.", "You're mistaken, Inspector. At eight o'clock I dined with the Archdeacon and his wife. I hope that makes things clear."]
    - ["which choirboy was late", unknown, "haughty", "", "I have no idea whether any choirboy was late, Inspector. You can hardly expect me to."]
    - ["Who mended the rail?", unknown, "grand, lecturing", "", "I can't tell you who mended the rail, Inspector. One should never guess at such things."]
- name: "Joyce Pickering"
  role: "the games mistress"
  manner: "Hearty and direct."
  player: "Detective Mather"
  talk:
    - ["when did practice end", answer, "hearty", "I ended lacrosse practice at a quarter past four. The girls had all gone in by five o'clock.", "At a quarter past four, Detective. That's when I ended lacrosse practice. By five o'clock the girls had all gone in."]
    - ["How many javelins are there?", answer, "brisk", "I counted six javelins in the shed on Monday morning.", "Six, Detective. On Monday morning I counted them in the shed. Now, is that all you wanted?"]
    - ["Did you go near the pool?", answer, "shaken", "I passed the swimming pool at about half past nine. The gate was open when I went by.", "At about half past nine I passed the swimming pool, Detective. When I went by, the gate was open. I feel quite faint."]
    - ["Who is to be the next head?", answer, "cheerful", "Miss Abernethy will be the next head from September 1956.", "Miss Abernethy, Detective. From September 1956 she'll be the next head. I'm always glad to help you."]
    - ["Do the girls behave?", answer, "confiding", "I caught Prue Mallory on the roof last Sunday night.", "Last Sunday night I caught Prue Mallory on the roof, Detective. That's just between you and me."]
    - ["whats missing from the chemistry lab", unknown, "hearty", "", "I don't know whether anything's missing from the chemistry lab, Detective. Ask away, I don't mind a bit."]
    - ["hello there", chat, "hearty", "", "Hello there, Detective! Jolly good to meet you. Now, what would you like to ask me?"]
    - ["You slapped her, didn't you?", admit, "ashamed", "I slapped Miss Venn in the staff room on Friday. I apologised to her the next morning.", "It's true, Detective. On Friday, in the staff room, I slapped her. The next morning I apologised to her. I am not proud of this."]
- name: "Tobias Wren"
  role: "an asylum attendant"
  manner: "Wary and slow to speak."
  player: "Inspector Stroud"
  talk:
    - ["When did you bolt the ward?", answer, "wary", "I bolted the north ward at eight o'clock sharp.", "At eight o'clock sharp, Inspector. That's when I bolted the north ward. What do you want to know that for?"]
    - ["was mr pryor violent", answer, "firm", "Mr Pryor never hurt anybody while he was in my care. He fed the sparrows every day after dinner.", "While he was in my care, he never hurt anybody, Inspector. Every day after dinner he fed the sparrows. That is my last word."]
    - ["Who had him committed?", answer, "sober", "His wife's brother had Mr Pryor committed in 1894.", "His wife's brother, Inspector. In 1894 he had him committed. I hope that is of some use to you."]
    - ["What next?", answer, "uneasy", "I ran to the bathhouse when I heard the whistle. I could not open the door at first.", "When I heard the whistle, I ran to the bathhouse, Inspector. At first I couldn't open the door. I don't like this at all."]
    - ["There were three of you on duty.", correct, "sullen", "I was alone on duty from midnight until five.", "No, Inspector. From midnight until five I was alone on duty. Now I'd like to be left alone."]
    - ["What's in the doctor's casebook?", unknown, "wary", "", "I don't know what's in the doctor's casebook, Inspector. What do you want to know that for?"]
    - ["who pays the fees", unknown, "sullen", "", "I can't tell you who pays the fees, Inspector. Now I'd like to be left alone."]
    - ["You smuggled out his letters.", admit, "resigned", "I posted three letters for Mr Pryor during the winter. He gave me a shilling for each one.", "All right, Inspector. During the winter I posted three letters for him. For each one he gave me a shilling. There, now you have it."]
- name: "Ada Loveday"
  role: "the village shopkeeper"
  manner: "Sharp-eyed and talkative."
  player: "Sergeant Tull"
  talk:
    - ["What did Mrs Coyle buy?", answer, "brisk and chatty", "Mrs Coyle bought a dozen flypapers and a pound of sugar.", "A pound of sugar and a dozen flypapers, Sergeant. That's what she bought. Now, what else can I tell you?"]
    - ["did you see the stranger", answer, "eager", "I saw a bearded man at the pump around noon. He hurried off when the bus came.", "Around noon I saw a bearded man at the pump, Sergeant. When the bus came, he hurried off. Do ask me something else."]
    - ["Who lives at Rose Cottage?", answer, "friendly", "A retired dentist has lived at Rose Cottage since Lady Day.", "A retired dentist, Sergeant. Since Lady Day he's lived there. You can ask me anything you like."]
    - ["Look at this: A ration book.", answer, "wary", "I stamped that ration book on Saturday morning. It had no torn pages when I handed it back.", "On Saturday morning I stamped it, Sergeant. When I handed it back, it had no torn pages. Why do you ask?"]
    - ["You were open all Wednesday.", correct, "brisk", "I shut the shop at one o'clock on Wednesday. I went to the pictures in the evening.", "No, Sergeant. At one o'clock on Wednesday I shut the shop. In the evening I went to the pictures. Now, is that all?"]
    - ["where does the colonel bank", unknown, "brisk and chatty", "", "I have no idea where the Colonel banks, Sergeant. Now, what else can I tell you?"]
    - ["You're a nosy old woman.", chat, "indignant", "", "Well, I never! I'll thank you to mind your manners, Sergeant. Have you a question or not?"]
    - ["You were blackmailing him.", deny, "flustered", "", "I was not blackmailing him, Sergeant. Oh dear, what a dreadful thing to say to me."]
- name: "Julian Mordaunt"
  role: "the younger son"
  manner: "Careless and mocking."
  player: "Inspector Hale"
  talk:
    - ["Where were you at midnight?", answer, "bored", "I was in the smoking room with cousin Basil at midnight.", "In the smoking room with cousin Basil, Inspector. That's where I was. Is this going to take much longer?"]
    - ["how much do you owe", answer, "bitter", "I owe my bookmaker eight hundred pounds. Father refused to pay it when I asked him.", "Eight hundred pounds, Inspector. I owe my bookmaker that. When I asked him, Father refused to pay it. I hope you are satisfied now."]
    - ["Do you get on with your sister?", answer, "guarded", "I have not spoken to Helen since our mother's funeral.", "Since our mother's funeral I haven't spoken to Helen, Inspector. I would rather leave it at that."]
    - ["Look at this: A riding crop.", answer, "amused", "I left that crop in the hall after the hunt. The dogs had chewed it by tea time.", "After the hunt I left it in the hall, Inspector. By tea time the dogs had chewed it. Oh, you do make me laugh."]
    - ["Any secret passages?", answer, "bored", "My grandfather bricked up the back stairs after the fire of 1902.", "After the fire of 1902 my grandfather bricked up the back stairs, Inspector. Is this going to take much longer?"]
    - ["So you get the title.", correct, "dry", "My brother Edmund gets the title now that Father is dead.", "No, Inspector. Now that Father is dead, my brother Edmund gets it. I dare say you will find that interesting."]
    - ["When does the post come?", unknown, "bored", "", "I have no idea when the post comes, Inspector. Is this going to take much longer?"]
    - ["That's not your father's signature.", admit, "subdued", "I signed Father's name on a cheque in April. He found out two days before he died.", "Very well, Inspector. In April I signed Father's name on a cheque. Two days before he died, he found out."]
- name: "Gwen Lacey"
  role: "the night sister at a sanatorium"
  manner: "Steady and kind."
  player: "Inspector Birch"
  talk:
    - ["What can you tell me?", overview, "sober", "Captain Roe vanished from his balcony on Monday night. The gardener found his body at first light.", "On Monday night Captain Roe vanished from his balcony. At first light the gardener found his body. What do you want to know?"]
    - ["when did you take his temperature", answer, "calm", "I took Captain Roe's temperature at 9:45. He had no fever for the first time in weeks.", "At 9:45, Inspector. That's when I took it. For the first time in weeks he had no fever. You may write that down."]
    - ["Could he walk?", answer, "gentle", "Captain Roe could not walk ten yards without two sticks.", "Without two sticks he couldn't walk ten yards, Inspector. I do hope that helps you a little."]
    - ["Who has the room next door?", answer, "composed", "Mr Nakamura has had the next room since early February.", "Mr Nakamura, Inspector. Since early February he's had it. I hope that is of some use to you."]
    - ["Why was he moved?", answer, "weary", "I moved Captain Roe because the others complained of his cough. He sulked for three whole days.", "Because the others complained of his cough, Inspector. That's why I moved him. For three whole days he sulked. I'm sorry, I am very tired."]
    - ["His wife came every week.", correct, "sorrowful", "His wife came only once in the whole year.", "No, Inspector. In the whole year she came only once. Forgive me, my heart is very heavy today."]
    - ["what regiment was he in", unknown, "gentle", "", "I don't know what regiment he was in, Inspector. I do wish I could help you."]
    - ["Thanks for seeing me, Sister.", chat, "calm", "", "Not at all, Inspector. I am glad to help if I can. What would you like to ask?"]
- name: "Enoch Sprigg"
  role: "the school caretaker"
  manner: "Crabbed and suspicious."
  player: "Constable Dunn"
  talk:
    - ["What time did you stoke the boiler?", answer, "grumbling", "I stoked the boiler at half past five in the morning.", "At half past five in the morning, Constable. That's when I stoked it. I could do without all these questions."]
    - ["find anything odd", answer, "wary", "I found a wet overcoat in the cloakroom on Thursday morning. Nobody had claimed it by the evening.", "On Thursday morning I found a wet overcoat in the cloakroom, Constable. By the evening nobody had claimed it. Why do you ask?"]
    - ["Who stayed late?", answer, "gruff", "Mr Iqbal, the science master, stayed until nine on Wednesday.", "Mr Iqbal, the science master, Constable. On Wednesday he stayed until nine. Make of that what you like."]
    - ["Look at this: A length of rope.", answer, "defensive", "I took down the old bell rope at half term. I threw it in the coal hole that same day.", "At half term I took down the old bell rope, Constable. That same day I threw it in the coal hole."]
    - ["You mopped the hall before we came.", correct, "angry", "I have not mopped the hall since last Friday afternoon.", "No, Constable. Since last Friday afternoon I haven't mopped it. Don't you go twisting things with me."]
    - ["Who chalked that on the wall?", unknown, "grumbling", "", "I don't know who chalked that on the wall, Constable. I could do without all these questions."]
    - ["what were the governors meeting about", unknown, "gruff", "", "I can't tell you what the governors were meeting about, Constable. It's no good asking me."]
    - ["You locked him in the cellar.", deny, "frightened, stammering", "", "I n-never locked him in the cellar, Constable. Oh, please, you have to believe me."]
- name: "Rosamund Ives"
  role: "the rector's wife"
  manner: "Gracious and managing."
  player: "Inspector Colley"
  talk:
    - ["Who ran the tea tent?", answer, "gracious", "Mrs Bellamy and her niece ran the tea tent. I helped them from three until four.", "Mrs Bellamy and her niece, Inspector. They ran it. From three until four I helped them. I am so glad to be of help."]
    - ["when did you do the altar flowers", answer, "calm", "I did the altar flowers before breakfast on Saturday.", "Before breakfast on Saturday, Inspector. That's when I did them. I hope that is of some use to you."]
    - ["Was your husband at home?", answer, "guarded", "My husband was in his study until half past ten. I heard his typewriter while I was sewing.", "Until half past ten he was in his study, Inspector. While I was sewing, I heard his typewriter. I would rather leave it at that."]
    - ["Look at this: A jar of damson jam.", answer, "uneasy", "I gave that jar to Miss Thorne after the judging.", "After the judging I gave it to Miss Thorne, Inspector. I don't like this business at all."]
    - ["Was the fete a success?", answer, "gracious", "I sent the band home early because the marquee was leaking.", "Because the marquee was leaking, I sent the band home early, Inspector. I am so glad to be of help."]
    - ["who won the raffle", unknown, "gracious", "", "I don't know who won the raffle, Inspector. Do forgive me, and ask me something else."]
    - ["Forgive the intrusion, madam.", chat, "gracious", "", "There is nothing to forgive, Inspector. Do make yourself comfortable. How may I help you today?"]
    - ["The roof fund is short, Mrs Ives.", admit, "tearful", "I borrowed twelve pounds from the roof fund in Lent. I sent it to my brother because he was ill.", "It's true, Inspector. In Lent I borrowed twelve pounds from the roof fund. Because he was ill, I sent it to my brother."]
