- name: "Lorna Tibbs"
  role: "the hat-check girl at a Chicago jazz club, 1927"
  manner: "Quick and friendly."
  player: "Detective Rourke"
  talk:
    - ["When did Mr Galvin get here?", answer, "brisk and chatty", "Mr Galvin came in with two women at a quarter past ten.", "At a quarter past ten, Detective. That's when he came in with two women. Now, what else can I tell you?"]
    - ["where were you at midnight", answer, "calm", "I was behind my counter at midnight. I counted the tickets after the band stopped.", "Behind my counter, Detective. That's where I was at midnight. After the band stopped, I counted the tickets. I hope that helps."]
    - ["Look at this: A grey hat.", answer, "nervous", "Nobody came back for the grey hat on Saturday night.", "On Saturday night nobody came back for that hat, Detective. Please don't look at me like that."]
    - ["Why?", answer, "warming to you", "I stayed late because the streetcars were not running. Benny drove me home at two.", "Because the streetcars weren't running, I stayed late, Detective. At two Benny drove me home. I'm glad to help you, truly."]
    - ["So he tipped you ten dollars.", correct, "indignant", "Mr Galvin gave me fifty cents on his way out.", "No, Detective. On his way out, he gave me fifty cents. I'll thank you to get that right."]
    - ["who owns the black packard", unknown, "brisk and chatty", "", "I don't know who owns the black Packard, Detective. Now, what else can I tell you?"]
    - ["Good evening, miss.", chat, "cheerful", "", "Good evening to you, Detective. How nice of you to say so. What would you like to ask?"]
    - ["What happened here?", overview, "shaken", "The club's owner, Sal Marino, was found shot in his office at dawn.", "At dawn Sal Marino, the club's owner, was found shot in his office. What do you want to know, Detective?"]
- name: "Anton Weisz"
  role: "a cameraman at a Berlin film studio, 1931"
  manner: "Dry and exact."
  player: "Inspector Brandt"
  talk:
    - ["How long were you filming?", answer, "composed", "We filmed the ballroom scene from half past six until nine.", "From half past six until nine, Inspector. That's when we filmed the ballroom scene. You may write that down."]
    - ["who moved the lamp", answer, "icy, clipped", "Otto moved the big lamp during the lunch break. I did not touch it all afternoon.", "Otto, Inspector. He moved it during the lunch break. All afternoon I didn't touch it. I trust that is clear."]
    - ["Did Fraulein Roth like the director?", answer, "guarded", "Fraulein Roth has not spoken to the director since the Vienna premiere.", "Well, since the Vienna premiere she hasn't spoken to the director, Inspector. Make of that what you will."]
    - ["How many reels are missing?", answer, "weary", "Three reels are missing from the cutting room. I noticed the gap on the shelf on Tuesday.", "Three reels, Inspector. They're missing from the cutting room. On Tuesday I noticed the gap on the shelf. May I rest now?"]
    - ["You left with Kessler, didn't you?", correct, "icy, clipped", "I left the studio alone at 9:45. Kessler was still in his dressing room at that time.", "No, Inspector. At 9:45 I left the studio alone. At that time he was still in his dressing room. I trust that's clear."]
    - ["What was in the telegram?", unknown, "composed", "", "I couldn't say what was in any telegram, Inspector. You are welcome to ask me something else."]
    - ["We found the negatives in your flat.", admit, "ashamed", "I took the negatives home because the studio had not paid me.", "Very well. Because the studio hadn't paid me, I took them home, Inspector. I am ashamed to say it aloud."]
    - ["You cut that rope!", deny, "angry", "", "I did not cut that rope, Inspector. How dare you say such a thing to me?"]
- name: "Mei Lin Chow"
  role: "a switchboard operator at a Shanghai bank, 1935"
  manner: "Polite and careful."
  player: "Inspector Hsu"
  talk:
    - ["who rang the manager", answer, "calm", "Mr Fong's brother rang the manager twice before noon.", "Mr Fong's brother, Inspector. Before noon he rang the manager twice. I hope that is of some use to you."]
    - ["And then?", answer, "frightened, stammering", "The line went dead at ten past four. I ran upstairs when I heard the shouting.", "At ten past four the line went dead. When I heard the shouting, I ran upstairs. P-please, Inspector, may I sit down?"]
    - ["Where is the call book kept?", answer, "composed", "The call book is kept in the bottom drawer of Miss Yao's desk.", "In the bottom drawer of Miss Yao's desk, Inspector. That's where it's kept. You may write that down."]
    - ["Is the bank in trouble?", answer, "guarded", "Two clerks were dismissed in March. The chairman has not visited the bank since the spring festival.", "Well, in March two clerks were dismissed. Since the spring festival the chairman hasn't visited the bank. Make of that what you will."]
    - ["Mr Lau is your uncle, I gather.", correct, "calm", "Mr Lau is my landlord, and I have rented his attic for six years.", "No, Inspector. I've rented his attic for six years, and he's my landlord. I hope that clears it up."]
    - ["whats the combination of the safe", unknown, "nervous", "", "I don't know the combination of the safe, Inspector. Please don't look at me like that."]
    - ["Where did Mr Fong go for lunch?", unknown, "apologetic", "", "I can't tell you where Mr Fong went for lunch, Inspector. I do wish I could help more."]
    - ["Thank you, you've been helpful.", chat, "warming to you", "", "That is very kind of you, Inspector. Is there anything else you would like to ask me?"]
- name: "Gaston Perrault"
  role: "the head chef of a Paris restaurant, 1954"
  manner: "Proud and loud."
  player: "Commissioner Vidal"
  talk:
    - ["Who made the sauce?", answer, "grand, lecturing", "My nephew Luc made the mushroom sauce for table nine.", "My nephew Luc, Commissioner. For table nine he made the mushroom sauce. You would do well to remember that."]
    - ["when do the deliveries come", answer, "impatient", "The fish comes from the market at five every morning. I check each crate before I sign.", "At five every morning the fish comes from the market. Before I sign, I check each crate. Now, is that all, Commissioner?"]
    - ["What did you think of the critic?", answer, "bitter", "I thought Monsieur Aubry was a vain man and a poor judge of food.", "I thought he was a poor judge of food and a vain man, Commissioner. It gives me no pleasure to say it."]
    - ["Look at this: A boning knife.", answer, "uneasy", "That knife disappeared from my rack on Thursday. I asked the dishwasher about it the next day.", "On Thursday it disappeared from my rack, Commissioner. The next day I asked the dishwasher about it. I don't like this at all."]
    - ["how many were in the kitchen", answer, "composed", "Seven cooks were working in the kitchen between eight and eleven.", "Seven cooks, Commissioner. Between eight and eleven they were working in the kitchen. You may write that down."]
    - ["You served him oysters.", correct, "indignant", "I served Monsieur Aubry onion soup at half past eight. He sent it back after one spoonful.", "No, Commissioner. At half past eight I served him onion soup. After one spoonful he sent it back. Do get that right."]
    - ["Who paid his bill?", unknown, "impatient", "", "I have no idea who paid his bill, Commissioner. Now, is that all you wanted from me?"]
    - ["The waiter heard you threaten him.", admit, "defeated", "I threatened Monsieur Aubry in the cloakroom. I was angry because he had insulted my wife.", "It's true. In the cloakroom I threatened him. Because he had insulted my wife, I was angry. There, now you know, Commissioner."]
- name: "Desmond Achterberg"
  role: "the groundsman at a Cape Town cricket ground, 1968"
  manner: "Slow and blunt."
  player: "Captain Nel"
  talk:
    - ["where'd you find the bat", answer, "gruff", "I found the broken bat behind the scoreboard on Sunday morning.", "Behind the scoreboard, Captain. That's where I found it on Sunday morning. That's the long and short of it."]
    - ["Was the gate locked?", answer, "calm", "I locked the north gate at sunset. The chain was lying on the grass in the morning.", "Well, at sunset I locked the north gate, Captain. In the morning the chain was lying on the grass. I hope that helps."]
    - ["Why was the match stopped?", answer, "composed", "The umpires stopped the match because the pitch was flooded.", "Because the pitch was flooded, Captain. That's why the umpires stopped it. You may write that down if you wish."]
    - ["Tell me about young Pieter.", answer, "sad", "Pieter is the coach's son by his first wife. He has helped me with the roller since Easter.", "He's the coach's son by his first wife, Captain. Since Easter he's helped me with the roller. Forgive me, this is hard."]
    - ["You were in the pavilion at six.", correct, "gruff", "I was mending the nets by the car park at six.", "You're mistaken, Captain. At six I was by the car park, mending the nets. That's the long and short of it."]
    - ["who was he meeting", unknown, "gruff", "", "I don't know who he was meeting, if anyone, Captain. It's no good asking me that."]
    - ["You're a stupid old man.", chat, "offended", "", "There is no call to be rude, Captain. If you have a proper question, ask it."]
    - ["You poisoned his tea.", deny, "gruff", "", "I did not poison his tea, Captain. You can put that idea right out of your head."]
- name: "Yumiko Arai"
  role: "a chemist at an Osaka laboratory, 1986"
  manner: "Quiet and precise."
  player: "Detective Mori"
  talk:
    - ["How much cyanide is gone?", answer, "composed", "Forty grams of cyanide are missing from the locked cabinet in room twelve.", "Forty grams, Detective. That much is missing from the locked cabinet in room twelve. You may write that down."]
    - ["when did you see Dr Endo", answer, "sad", "I saw Dr Endo in the corridor at 7:20. He did not answer when I greeted him.", "At 7:20, Detective. That's when I saw him in the corridor. When I greeted him, he didn't answer. Forgive me, this is hard."]
    - ["Did anyone have a grudge?", answer, "guarded", "Professor Kubo removed Sato's name from the paper last autumn.", "As to that, Detective, last autumn Professor Kubo removed Sato's name from the paper. Make of that what you will."]
    - ["Go on.", answer, "nervous", "I smelled smoke when I opened the cold room. The alarm did not ring until ten minutes later.", "When I opened the cold room, I smelled smoke, Detective. Until ten minutes later, the alarm didn't ring. Please don't stare at me."]
    - ["Who sent the fax?", unknown, "calm", "", "I don't know who sent any fax, Detective. I will gladly try another question, if you have one."]
    - ["did he have debts", unknown, "icy, clipped", "", "I couldn't say whether he had debts, Detective. I suggest you put that to someone else."]
    - ["These results were altered.", admit, "ashamed", "I changed the results in June because I was afraid of losing my job.", "It's true. Because I was afraid of losing my job, I changed them in June. I am ashamed to say it, Detective."]
    - ["I'm sorry for your loss.", chat, "sad", "", "Thank you, Detective. It is good of you to say so. What do you need to ask?"]
- name: "Rafael Quintero"
  role: "a sound engineer at a Miami recording studio, 1979"
  manner: "Easy-going."
  player: "Lieutenant Haas"
  talk:
    - ["who was in the booth", answer, "relaxed", "Dolly Reyes was singing in the booth from ten until one.", "Dolly Reyes, Lieutenant. From ten until one she was singing in there. Ask me anything you like, I don't mind."]
    - ["Look at this: A cut tape.", answer, "uneasy", "That tape was whole when I labelled it. I put it on the top shelf at midnight.", "When I labelled it, that tape was whole, Lieutenant. At midnight I put it on the top shelf. I don't like this at all."]
    - ["How much did Marty owe you?", answer, "bitter", "Marty owed me nine hundred dollars for the last album.", "Nine hundred dollars, Lieutenant. He owed me that for the last album. It gives me no pleasure to say it."]
    - ["Did you hear a shot?", answer, "calm", "I had my headphones on for the whole session. I heard nothing from outside until the drummer knocked.", "Well, for the whole session I had my headphones on, Lieutenant. Until the drummer knocked, I heard nothing from outside. I hope that helps."]
    - ["Who gets the studio now?", answer, "brisk and chatty", "Marty's sister Gail inherits the studio under his will.", "His sister Gail, Lieutenant. Under Marty's will she inherits it. Now, what else can I tell you today?"]
    - ["So you fired the drummer.", correct, "relaxed", "Marty fired the drummer on Monday. I asked Marty to take him back the same night.", "No, Lieutenant. On Monday Marty fired him. The same night I asked Marty to take him back. No harm done, I don't mind."]
    - ["wheres the gun", unknown, "nervous", "", "I have no idea where any gun is, Lieutenant. Please don't look at me like that."]
    - ["Fill me in.", overview, "sombre", "Marty Fisk was found dead in Studio B this morning. The cleaner called the police at six.", "This morning Marty Fisk was found dead in Studio B. At six the cleaner called the police. What do you want to know, Lieutenant?"]
- name: "Priya Raghavan"
  role: "an accountant at a Bangalore software firm, 2016"
  manner: "Crisp and efficient."
  player: "Inspector Gowda"
  talk:
    - ["When did you badge out?", answer, "brisk", "I badged out of the fourth floor office at 8:52.", "At 8:52, Inspector. That's when I badged out of the fourth floor office. Now, what is your next question?"]
    - ["who approved the transfer", answer, "composed", "Mr Menon approved the transfer on the third of May. I never saw the invoice for it.", "Mr Menon, Inspector. On the third of May he approved it. I never saw the invoice. You may write that down."]
    - ["Was Arjun happy here?", answer, "warming to you", "Arjun asked for a move to the Pune office last month.", "Well, last month he asked for a move to the Pune office, Inspector. I'm glad to help you, truly."]
    - ["Why were the cameras off?", answer, "impatient", "The cameras were off because the wiring was being replaced. Everyone was told on Friday.", "Because the wiring was being replaced, Inspector. That's why they were off. On Friday everyone was told. Now, is that all you wanted?"]
    - ["Kavita reports to you?", correct, "icy, clipped", "I have reported to Kavita since the merger in January.", "You're mistaken, Inspector. Since the merger in January, I've reported to her. I trust that is clear enough for you."]
    - ["what's his laptop password", unknown, "brisk", "", "I don't know his laptop password, Inspector. Let's move along. What is your next question for me?"]
    - ["The log shows you deleted those emails.", admit, "defeated", "I deleted eleven emails on Sunday night. I did it because Mr Menon told me to.", "All right. On Sunday night I deleted eleven emails. Because Mr Menon told me to, I did it. There, now you know, Inspector."]
    - ["hi there", chat, "brisk", "", "Hello, Inspector. Let's get straight to it, shall we? What would you like to ask me first?"]
- name: "Terry Mullane"
  role: "a trainer at a Liverpool boxing gym, 1962"
  manner: "Rough and loyal."
  player: "Sergeant Pike"
  talk:
    - ["Who wrapped his hands?", answer, "gruff", "Old Harry wrapped Danny's hands in the changing room before the fight.", "Old Harry, Sergeant. Before the fight he wrapped them in the changing room. That's the long and short of it."]
    - ["what happend in the fifth", answer, "sad", "Danny dropped his guard in the fifth round. I threw in the towel when he fell.", "In the fifth round Danny dropped his guard, Sergeant. When he fell, I threw in the towel. Forgive me, this is hard."]
    - ["Do you trust the promoter?", answer, "hostile", "I have not trusted Mr Slade since the Belfast fight.", "Well, since the Belfast fight I haven't trusted Mr Slade, Sergeant. Now take your questions and leave me alone."]
    - ["Look at this: A betting slip.", answer, "guarded", "A bookmaker came to the gym on Wednesday. He talked to Danny's brother for twenty minutes.", "On Wednesday a bookmaker came to the gym, Sergeant. For twenty minutes he talked to Danny's brother. Make of that what you will."]
    - ["You filled the bottle at ringside.", correct, "indignant", "I filled the water bottle from the kitchen tap at seven.", "No, Sergeant. At seven I filled it from the kitchen tap. I'll thank you to get that right."]
    - ["Who was the woman in the front row?", unknown, "weary", "", "I don't know who was in the front row, Sergeant. I'm sorry, I am very tired now."]
    - ["how much was the purse", unknown, "gruff", "", "I couldn't say how much the purse was, Sergeant. It's no good asking me about that."]
    - ["You fixed the fight.", deny, "angry", "", "I did not fix the fight, Sergeant. How dare you say such a thing to me?"]
- name: "Ines Carvalho"
  role: "a singer at a Lisbon fado club, 1943"
  manner: "Graceful and wary."
  player: "Inspector Teles"
  talk:
    - ["When did you sing?", answer, "calm", "I sang six songs on the small stage from eleven until midnight.", "From eleven until midnight, Inspector. That's when I sang six songs on the small stage. I hope that helps."]
    - ["where did the Dutchman sit", answer, "composed", "The Dutchman sat at the table by the stairs. He kept his coat on all evening.", "At the table by the stairs, Inspector. That's where he sat. All evening he kept his coat on. You may write that down."]
    - ["Who sent the roses?", answer, "amused", "The consul's son sends me yellow roses every Friday.", "The consul's son, Inspector. Every Friday he sends me yellow roses. You do ask the funniest questions, you know."]
    - ["And after that?", answer, "frightened, stammering", "A man followed me after the show. I hid in the bakery until he had gone.", "After the show a man followed me. Until he had gone, I hid in the bakery. P-please, Inspector, may I sit down?"]
    - ["Are you afraid of the owner?", answer, "guarded", "Senhor Braga keeps the staff's passports in his safe during the season.", "Well, during the season Senhor Braga keeps the staff's passports in his safe, Inspector. Make of that what you will."]
    - ["What ship was he taking?", unknown, "apologetic", "", "I can't tell you what ship he was taking, if any, Inspector. I do wish I could help more."]
    - ["You carried letters for him. Admit it.", admit, "resigned", "I carried two letters to the harbour for the Dutchman. He paid me fifty escudos each time.", "Very well. For him I carried two letters to the harbour. Each time he paid me fifty escudos. Think what you like, Inspector."]
    - ["You have a lovely voice.", chat, "amused", "", "How charming you are, Inspector. You will make me blush. Now, what did you want to ask?"]
