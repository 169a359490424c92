- name: "Ignacio Ferrer"
  role: "a croupier at a Havana casino, 1956"
  manner: "Smooth and courteous."
  player: "Captain Duarte"
  talk:
    - ["How much did Mr Kane lose?", answer, "composed", "Mr Kane lost eight thousand dollars at my table on Friday.", "Eight thousand dollars, Captain. On Friday he lost that at my table. You may write that down if you wish."]
    - ["when was your break", answer, "calm", "I took my break at half past one. I drank a coffee with the doorman on the terrace.", "At half past one, Captain. That's when I took it. On the terrace I drank a coffee with the doorman. I hope that helps."]
    - ["Is the wheel honest?", answer, "guarded", "A man from the ministry tests the wheel on the first of every month.", "Well, on the first of every month a man from the ministry tests it, Captain. Make of that what you will."]
    - ["Look at this: A gold lighter.", answer, "courteous", "Senora Vega left that lighter on my table at midnight. I gave it to the cashier afterwards.", "At midnight Senora Vega left it on my table, Captain. Afterwards I gave it to the cashier. I am at your service."]
    - ["You lent him money.", correct, "icy, clipped", "Mr Kane lent me two hundred pesos before my wedding.", "You're mistaken, Captain. Before my wedding he lent me two hundred pesos. I trust that is clear enough for you."]
    - ["which hotel was she in", unknown, "courteous", "", "I couldn't say which hotel she was in, Captain. I do beg your pardon for that."]
    - ["Nice place you have here.", chat, "courteous", "", "You are very kind to say so, Captain. Please tell me, what would you like to know?"]
    - ["So what's the story?", overview, "composed", "An American guest, Lester Kane, was found drowned in the fountain at sunrise.", "At sunrise Lester Kane, an American guest, was found drowned in the fountain. What would you like to know, Captain?"]
- name: "Morag Sinclair"
  role: "a typist at a Glasgow shipping office, 1929"
  manner: "Prim and truthful."
  player: "Inspector Baird"
  talk:
    - ["Who dictated the letter?", answer, "composed", "Young Mr Laidlaw dictated the letter to me on Wednesday morning.", "Young Mr Laidlaw, Inspector. On Wednesday morning he dictated it to me. You may write that down if you wish."]
    - ["did you hear a quarrel", answer, "nervous", "I heard the partners shouting at about three. I could not make out the words through the wall.", "At about three I heard the partners shouting. Through the wall I couldn't make out the words. Please don't stare at me, Inspector."]
    - ["How long have you worked here?", answer, "warming to you", "I have typed for Laidlaw and Sons for fourteen years.", "For fourteen years, Inspector. That's how long I've typed for Laidlaw and Sons. I'm glad to help you, truly."]
    - ["What about the firm's money?", answer, "guarded", "The Clyde Star sank off Ireland in November. The insurers have refused to pay so far.", "In November the Clyde Star sank off Ireland, Inspector. So far the insurers have refused to pay. Make of that what you will."]
    - ["You went straight home at five.", correct, "calm", "I went to choir practice at five. I did not get home until a quarter to nine.", "No, Inspector. At five I went to choir practice. Until a quarter to nine I didn't get home. I hope that clears it up."]
    - ["who took the ledger", unknown, "apologetic", "", "I don't know who took the ledger, if anyone did, Inspector. I do wish I could help more."]
    - ["This carbon copy was in your bag.", admit, "ashamed", "I kept a copy of the will because my name was in it.", "Very well. Because my name was in the will, I kept a copy, Inspector. I am ashamed to say it aloud."]
    - ["You forged his signature.", deny, "shocked", "", "I did not forge his signature, Inspector. What a dreadful thing to say to a person!"]
- name: "Edson Prado"
  role: "the kit man at a Rio football stadium, 1970"
  manner: "Warm and excitable."
  player: "Inspector Moura"
  talk:
    - ["where were you at half time", answer, "brisk and chatty", "I was cutting oranges in the home dressing room at half time.", "In the home dressing room, Inspector. That's where I was then, cutting oranges. Now, what else can I tell you?"]
    - ["Who wore number nine?", answer, "calm", "Zeca wore number nine on Sunday. He borrowed the shirt from Nilton because his own was torn.", "Zeca, Inspector. On Sunday he wore it. Because his own was torn, he borrowed the shirt from Nilton. I hope that helps."]
    - ["Did the president come downstairs?", answer, "uneasy", "The club president came down to the boot room after the final whistle.", "Well, after the final whistle he came down to the boot room, Inspector. I don't like this at all."]
    - ["Go on.", answer, "frightened, stammering", "I saw blood on the tiles when I opened the showers. I shouted for the doctor at once.", "When I opened the showers, I saw blood on the tiles. At once I shouted for the doctor. P-please, may I sit down?"]
    - ["Nilton is the coach's son?", correct, "amused", "Nilton is the coach's godson and the treasurer's youngest brother.", "No, Inspector. He's the treasurer's youngest brother and the coach's godson. You do ask the funniest questions, you know."]
    - ["Who bet on the match?", unknown, "nervous", "", "I don't know who bet on the match, if anyone, Inspector. Please don't look at me like that."]
    - ["what car does the referee drive", unknown, "cheerful", "", "I have no idea what car the referee drives, Inspector. Do try me with another one!"]
    - ["Good morning!", chat, "cheerful", "", "Good morning, Inspector! It is a pleasure to meet you. What can I tell you today?"]
- name: "Dr Miriam Adler"
  role: "a virologist at a Boston laboratory, 2004"
  manner: "Cool and factual."
  player: "Detective Shea"
  talk:
    - ["Who can open the freezer?", answer, "composed", "Only Dr Patel and I know the code to the sample freezer.", "Only Dr Patel and I, Detective. We know the sample freezer code. You may write that down if you wish."]
    - ["when did you count the vials", answer, "brisk", "I counted twenty-four vials on Monday evening. There were only twenty-two on Tuesday morning.", "On Monday evening, Detective. That's when I counted twenty-four vials. On Tuesday morning there were only twenty-two. Next question, please."]
    - ["Why was Owen working nights?", answer, "sad", "Owen was working nights because his thesis was due in May.", "Because his thesis was due in May, Detective. That's why he was working nights. Forgive me, this is hard."]
    - ["Look at this: A cracked pager.", answer, "uneasy", "I paged Owen three times after 11:30. He did not call me back that night.", "After 11:30 I paged Owen three times, Detective. That night he didn't call me back. I don't like this at all."]
    - ["is there a rival lab", answer, "guarded", "A company in Basel filed the same patent six weeks ago.", "As to that, Detective, six weeks ago a company in Basel filed the same patent. Make of that what you will."]
    - ["You were in the building all night.", correct, "icy, clipped", "I drove home to Brookline at seven. I did not return until the guard phoned me.", "No, Detective. At seven I drove home to Brookline. Until the guard phoned me, I didn't return. I trust that is clear."]
    - ["Was he seeing anyone?", unknown, "icy, clipped", "", "I have no idea whether he was seeing anyone, Detective. I suggest you ask someone else."]
    - ["The discovery was his, wasn't it?", admit, "defeated", "I published Owen's work under my own name last spring. He found out in September.", "It's true. Last spring I published his work under my own name. In September he found out. There, now you know, Detective."]
- name: "Kemal Aydin"
  role: "the owner of an Istanbul fish restaurant, 1988"
  manner: "Hospitable and expansive."
  player: "Inspector Demir"
  talk:
    - ["Who booked the upstairs room?", answer, "courteous", "A carpet dealer named Orhan booked the upstairs room on Monday.", "A carpet dealer named Orhan, Inspector. On Monday he booked it. I am entirely at your service, of course."]
    - ["when did you close", answer, "weary", "I closed the restaurant at ten past one. My daughter washed the floor after the guests left.", "At ten past one, Inspector. That's when I closed. After the guests left, my daughter washed the floor. May I rest now?"]
    - ["Did you see a boat?", answer, "guarded", "A small boat without lights tied up at our steps around eleven.", "Well, around eleven a small boat without lights tied up at our steps, Inspector. Make of that what you will."]
    - ["Tell me about your partner.", answer, "sad", "Yusuf and I opened this place in 1965. We never quarrelled until his son joined us.", "In 1965 Yusuf and I opened this place, Inspector. Until his son joined us, we never quarrelled. Forgive me, this is hard."]
    - ["He paid by cheque, I hear.", correct, "calm", "Orhan paid me in German marks at the end of the meal.", "No, Inspector. At the end of the meal Orhan paid me in German marks. I hope that clears it up."]
    - ["what was in the parcel", unknown, "courteous", "", "I couldn't say what was in any parcel, Inspector. I do beg your pardon for that."]
    - ["You're a greedy old crook.", chat, "offended", "", "That is a very unkind thing to say, Inspector. Have you a proper question for me?"]
    - ["You pushed Yusuf into the water.", deny, "angry", "", "I did not push Yusuf into the water, Inspector. How dare you say such a thing?"]
- name: "Vera Lansky"
  role: "a wardrobe mistress at a Hollywood studio, 1947"
  manner: "Sharp and worldly."
  player: "Lieutenant Cobb"
  talk:
    - ["Who had the green gown?", answer, "brisk", "Miss Fontaine's stand-in wore the green gown on Thursday afternoon.", "Miss Fontaine's stand-in, Lieutenant. On Thursday afternoon she wore it. Now, what is your next question for me?"]
    - ["where were you when the gun went off", answer, "composed", "I was in the fitting room when the gun went off. I had been pinning a hem since two.", "In the fitting room, Lieutenant. That's where I was then. Since two I'd been pinning a hem. You may write that down."]
    - ["Look at this: A pearl button.", answer, "calm", "I sewed six pearl buttons on Mr Dane's waistcoat last week.", "Last week I sewed six pearl buttons on Mr Dane's waistcoat, Lieutenant. I hope that is of some use to you."]
    - ["Was she going to be fired?", answer, "bitter", "The studio cancelled Miss Fontaine's contract on Monday. Nobody told her until the evening papers came.", "Well, on Monday the studio cancelled her contract. Until the evening papers came, nobody told her. It's no pleasure to say it, Lieutenant."]
    - ["Who loaded the pistol?", unknown, "impatient", "", "I have no idea who loaded the pistol, Lieutenant. Now, is that all you wanted from me?"]
    - ["how old was she really", unknown, "amused", "", "I couldn't say how old she really was, Lieutenant. You do ask the funniest questions, you know."]
    - ["You've been feeding the gossip columns.", admit, "defiant", "I have sold stories to a columnist since the war. She pays me twenty dollars every Friday.", "All right. Since the war I've sold stories to a columnist. Every Friday she pays me twenty dollars. Think what you like, Lieutenant."]
    - ["Got a minute?", chat, "impatient", "", "I suppose so, Lieutenant, but do be quick about it. What is it you want to ask?"]
- name: "Pavel Dvorak"
  role: "the secretary of a Prague chess club, 1966"
  manner: "Mild and methodical."
  player: "Captain Benes"
  talk:
    - ["Who played Mr Sykora?", answer, "calm", "Dr Hruby played Mr Sykora at the window table on Tuesday.", "Dr Hruby, Captain. On Tuesday he played him at the window table. I hope that is of some use to you."]
    - ["how long did the game last", answer, "composed", "The game lasted four hours and ten minutes. I stopped the clocks when Mr Sykora collapsed.", "Four hours and ten minutes, Captain. That's how long it lasted. When Mr Sykora collapsed, I stopped the clocks. You may write that down."]
    - ["Could he travel abroad?", answer, "nervous", "The police took away Mr Sykora's passport after the Zurich tournament.", "Well, after the Zurich tournament the police took away his passport, Captain. Please don't look at me like that."]
    - ["Why?", answer, "apologetic", "I opened the window because the stove was smoking. I forgot to shut it before I left.", "Because the stove was smoking, I opened the window, Captain. Before I left, I forgot to shut it. I am so sorry."]
    - ["how many members are there", answer, "grand, lecturing", "The club has had fifty-three paying members since New Year.", "Fifty-three paying members, Captain. Since New Year the club has had that many. You would do well to remember that."]
    - ["You made the coffee.", correct, "calm", "Mrs Novak made the coffee at eight. I did not go into the kitchen all evening.", "No, Captain. At eight Mrs Novak made it. All evening I didn't go into the kitchen. I hope that clears it up."]
    - ["What do these numbers mean?", unknown, "nervous", "", "I don't know what those numbers mean, Captain. Please don't look at me in that way."]
    - ["why was i called here", overview, "sombre", "The champion, Karel Sykora, died at the board on Tuesday. The doctor found poison the next day.", "On Tuesday the champion, Karel Sykora, died at the board. The next day the doctor found poison. What would you like to know, Captain?"]
- name: "Wanjiru Kamau"
  role: "a reporter at a Nairobi newspaper office, 1998"
  manner: "Bold and quick."
  player: "Inspector Otieno"
  talk:
    - ["When did you file your story?", answer, "brisk", "I filed my story with the night editor at 10:40.", "At 10:40, Inspector. That's when I filed it with the night editor. Now, what is your next question?"]
    - ["what was Peter working on", answer, "guarded", "Peter had been investigating a land sale since July. He hid his notes after the break-in.", "A land sale, Inspector. Since July he'd been investigating it. After the break-in he hid his notes. Make of that what you will."]
    - ["Did he get threats?", answer, "uneasy", "A man with a deep voice phoned Peter every night last week.", "Well, every night last week a man with a deep voice phoned him, Inspector. I don't like this at all."]
    - ["Look at this: A floppy disk.", answer, "warming to you", "Peter gave me that disk in the canteen. I have not opened it because it needs a password.", "In the canteen Peter gave it to me. Because it needs a password, I haven't opened it. I'm glad to help you, Inspector."]
    - ["The editor backed the story.", correct, "bitter", "The editor pulled the story an hour before printing.", "You're mistaken, Inspector. An hour before printing, the editor pulled it. It gives me no pleasure to say so."]
    - ["Who was his source?", unknown, "composed", "", "I don't know who his source was, Inspector. You are welcome to ask me something else."]
    - ["Your prints are on his drawer.", admit, "resigned", "I searched Peter's desk before the police arrived. I took his address book from the top drawer.", "Very well. Before the police arrived, I searched his desk. From the top drawer I took his address book. Think what you like."]
    - ["I admire your work.", chat, "warming to you", "", "Thank you, Inspector. That means a lot to me. Now, what would you like to ask?"]
- name: "Alfie Tan"
  role: "a jockey at a Singapore racecourse, 1951"
  manner: "Cocky and restless."
  player: "Inspector Marsh"
  talk:
    - ["which horse did you ride", answer, "cheerful", "I rode Silver Monsoon for Mrs Lim in the third race.", "Silver Monsoon, Inspector. In the third race I rode that one for Mrs Lim. Do try me with another question!"]
    - ["Who saddled her?", answer, "calm", "The head lad saddled the mare at two. I checked the girth before I mounted.", "The head lad, Inspector. At two he saddled her. Before I mounted, I checked the girth. I hope that helps."]
    - ["Know the steward well?", answer, "hostile", "The chief steward suspended me for a month in April.", "Well, in April he suspended me for a month, Inspector. Now take your questions and leave me alone."]
    - ["And after the race?", answer, "relaxed", "I sat in the steam room until five. I ate noodles with my sister at six.", "Until five I sat in the steam room, Inspector. At six I ate noodles with my sister. Ask me anything you like."]
    - ["You came in first.", correct, "bitter", "I finished fourth because the mare went lame. The vet examined her after the race.", "No, Inspector. Because the mare went lame, I finished fourth. After the race the vet examined her. It's no pleasure to say it."]
    - ["whose syringe is that", unknown, "nervous", "", "I have no idea whose syringe that is, Inspector. Please don't look at me like that."]
    - ["Where does the vet go on Sundays?", unknown, "relaxed", "", "I don't know where the vet goes on Sundays, Inspector. Ask me anything else you like."]
    - ["You doped that horse.", deny, "indignant", "", "I did not dope that horse, Inspector. I'll thank you not to say that to me again."]
- name: "Femke de Wit"
  role: "a disc jockey at an Amsterdam club, 2013"
  manner: "Laid-back and frank."
  player: "Detective Bos"
  talk:
    - ["when was your set", answer, "relaxed", "I played in the main room from two until half past four.", "From two until half past four, Detective. That's when I played in the main room. Ask me anything you like."]
    - ["Could you see the balcony?", answer, "calm", "I could not see the balcony because of the smoke machine. It cleared at about three.", "Well, because of the smoke machine I couldn't see the balcony, Detective. At about three it cleared. I hope that helps."]
    - ["Who owns the place?", answer, "brisk and chatty", "Joost's ex-wife has owned the club since the divorce.", "Joost's ex-wife, Detective. Since the divorce she has owned it. Now, what else can I tell you about?"]
    - ["Look at this: A pink wristband.", answer, "composed", "Only staff wear pink wristbands on weekends. The bar manager hands them out at nine.", "On weekends only staff wear those wristbands, Detective. At nine the bar manager hands them out. You may write that down."]
    - ["how did you get home", answer, "weary", "I cycled home along the canal at five in the morning.", "At five in the morning I cycled home along the canal, Detective. I'm sorry, I am very tired now."]
    - ["who spiked his drink", unknown, "uneasy", "", "I don't know who spiked his drink, if anyone did, Detective. I don't like this at all."]
    - ["You lied about not knowing Joost.", admit, "sad", "I lived with Joost for two years in Rotterdam. I moved out when he sold my records.", "It's true. In Rotterdam I lived with him for two years. When he sold my records, I moved out. Forgive me, this is hard."]
    - ["hey, hows it going", chat, "relaxed", "", "Not too bad, Detective, thanks for asking. Take your time. What do you want to know?"]
