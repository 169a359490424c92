- name: "Lucia Montero"
  role: "a painter's model at a Mexico City studio, 1934"
  manner: "Soft-spoken and observant."
  player: "Inspector Ruiz"
  talk:
    - ["How long did you pose?", answer, "calm", "I posed for the maestro by the north window from ten until three.", "From ten until three, Inspector. That's when I posed for the maestro by the north window. I hope that helps."]
    - ["who came to the studio", answer, "guarded", "A dealer from New York came at noon. The maestro sent him away after five minutes.", "A dealer from New York, Inspector. He came at noon. After five minutes the maestro sent him away. Make of that what you will."]
    - ["Was he in good health?", answer, "sad", "The maestro had been losing his sight since the winter.", "Well, since the winter he had been losing his sight, Inspector. Forgive me, this is very hard for me."]
    - ["Look at this: A slashed canvas.", answer, "uneasy", "That canvas was on the easel when I left. The maestro had worked on it for a year.", "When I left, it was on the easel, Inspector. For a year the maestro had worked on it. I don't like this at all."]
    - ["You have your own key.", correct, "composed", "I gave my key back to the maestro's wife in August.", "No, Inspector. In August I gave it back to the maestro's wife. You may write that down if you wish."]
    - ["what was the mural worth", unknown, "apologetic", "", "I can't tell you what the mural was worth, Inspector. I do wish I could help more."]
    - ["This must be hard for you.", chat, "sad", "", "It is, Inspector, and you are kind to notice. What do you need to ask me?"]
    - ["What's happened?", overview, "shaken", "The painter Esteban Rojas fell from his scaffold on Friday night.", "On Friday night Esteban Rojas, the painter, fell from his scaffold. What do you want to know from me, Inspector?"]
- name: "Raymond Kwok"
  role: "a trader at a Hong Kong brokerage, 1987"
  manner: "Hurried and curt."
  player: "Inspector Leung"
  talk:
    - ["How much did the firm lose?", answer, "weary", "The firm lost ninety million dollars on Monday morning.", "Ninety million dollars, Inspector. On Monday morning it lost that much. I'm sorry, but it has been a very long day."]
    - ["where were you at nine", answer, "impatient", "I was in the telex room at nine. I talked to London for forty minutes.", "In the telex room, Inspector. That's where I was then. For forty minutes I talked to London. Now, is that all you wanted?"]
    - ["Who shredded the files?", answer, "icy, clipped", "Mr Cheng's secretary shredded the files after the board meeting.", "Mr Cheng's secretary, Inspector. After the board meeting she shredded them. I trust that is clear enough for you."]
    - ["Did he seem worried?", answer, "guarded", "Mr Cheng sold his yacht last week. He sent his children to Vancouver on Saturday.", "Well, last week he sold his yacht, Inspector. On Saturday he sent his children to Vancouver. Make of that what you will."]
    - ["He sacked you that night.", correct, "indignant", "I resigned by letter on Friday. Mr Cheng asked me to stay until the end of October.", "No, Inspector. On Friday I resigned by letter. He asked me to stay until the end of October. Do get that right."]
    - ["Who was in the lift?", unknown, "impatient", "", "I have no idea who was in the lift, Inspector. Now, is that all you wanted?"]
    - ["These trades are in your name.", admit, "defeated", "I hid my losses in a client's account for five months.", "All right. For five months I hid my losses in a client's account. There, now you know it, Inspector."]
    - ["you strangled Cheng", deny, "frightened, stammering", "", "I d-did not strangle Mr Cheng, Inspector. Please, you have to believe me when I say it."]
- name: "Odile Batiste"
  role: "a pastry cook at a New Orleans restaurant, 1949"
  manner: "Motherly and plain-spoken."
  player: "Detective Landry"
  talk:
    - ["When did you start baking?", answer, "brisk and chatty", "I started baking the pecan pies at four in the morning.", "At four in the morning, Detective. That's when I started baking the pecan pies. Now, what else can I tell you?"]
    - ["where's the rat poison kept", answer, "uneasy", "The rat poison is kept under the back stairs. The tin was full on Sunday.", "Under the back stairs, Detective. That's where it's kept. On Sunday the tin was full. I don't like this at all."]
    - ["Is the busboy honest?", answer, "warming to you", "Little Remy returned a customer's wallet at Mardi Gras.", "Well, at Mardi Gras little Remy returned a customer's wallet, Detective. I'm glad to help you, truly I am."]
    - ["What next?", answer, "calm", "I hung up my apron at noon. I walked to my sister's house because the bus never came.", "At noon I hung up my apron, Detective. Because the bus never came, I walked to my sister's house. I hope that helps."]
    - ["You iced the judge's cake.", correct, "indignant", "Miss Adele iced the judge's cake in the pantry. I did not see it until dinner.", "No, Detective. In the pantry Miss Adele iced it. Until dinner I didn't see it. I'll thank you to get that right."]
    - ["who had the first slice", unknown, "calm", "", "I don't know who had the first slice, Detective. I will gladly try another question, though."]
    - ["Why did the judge change his will?", unknown, "guarded", "", "I couldn't say whether the judge changed his will, or why, Detective. I would rather not guess."]
    - ["Thank you kindly, ma'am.", chat, "warming to you", "", "You are most welcome, Detective. Such nice manners! Is there anything else you want to ask?"]
- name: "Irina Volkova"
  role: "the pianist at a Leningrad ballet studio, 1975"
  manner: "Reserved and correct."
  player: "Major Orlov"
  talk:
    - ["Who rehearsed that evening?", answer, "composed", "Katya and Misha rehearsed the second act from six until eight.", "Katya and Misha, Major. From six until eight they rehearsed the second act. You may write that down."]
    - ["why did you stop playing", answer, "nervous", "I stopped playing because the ballet master raised his stick. He left the room a minute later.", "Because the ballet master raised his stick, Major. That's why I stopped. A minute later he left the room. Please don't stare at me."]
    - ["Was Katya jealous?", answer, "guarded", "The director gave Katya's role to his niece in January.", "As to that, Major, in January the director gave her role to his niece. Make of that what you will."]
    - ["Look at this: A ballet slipper.", answer, "shaken", "I found glass in that slipper on Wednesday. I showed it to the nurse before class.", "On Wednesday I found glass in it, Major. Before class I showed it to the nurse. Please give me a moment."]
    - ["where do you keep your music", answer, "calm", "I keep my music in a brown case under the piano.", "In a brown case under the piano, Major. That's where I keep it. I hope that is of some use."]
    - ["You toured Paris with them.", correct, "bitter", "I stayed in Leningrad during the Paris tour. My visa was refused at the last minute.", "No, Major. During that tour I stayed in Leningrad. At the last minute my visa was refused. It's no pleasure to say it."]
    - ["Who was planning to defect?", unknown, "frightened, stammering", "", "I d-don't know who was planning to defect, if anyone, Major. P-please, may I sit down?"]
    - ["This report is in your handwriting.", admit, "ashamed", "I reported Misha to the committee because they threatened my son.", "It's true. Because the committee threatened my son, I reported Misha to them. I am ashamed to say it, Major."]
- name: "Hamish Ngata"
  role: "a physiotherapist at an Auckland rugby ground, 2011"
  manner: "Steady and good-humoured."
  player: "Sergeant Keane"
  talk:
    - ["when did you treat Sione", answer, "relaxed", "I strapped Sione's left knee in the medical room at 6:45.", "At 6:45, Sergeant. That's when I strapped his left knee in the medical room. Ask me anything you like."]
    - ["Who has the drug cupboard key?", answer, "composed", "Dr Moss carries the drug cupboard key on match days. It stays in the office during the week.", "Dr Moss, Sergeant. On match days the doctor carries it. During the week it stays in the office. You may write that down."]
    - ["Was he leaving the club?", answer, "guarded", "A French club offered Sione a three-year contract in June.", "Well, in June a French club offered him a three-year contract, Sergeant. You may make of that what you will."]
    - ["See anyone in the car park?", answer, "calm", "I saw the captain's wife in the car park at ten. She drove off when I waved.", "At ten I saw the captain's wife there, Sergeant. When I waved, she drove off. I hope that is of some use."]
    - ["You passed him fit.", correct, "indignant", "I told the coach on Thursday that Sione was not fit.", "No, Sergeant. On Thursday I told the coach he wasn't fit. I'll thank you to get that right."]
    - ["what did his agent want", unknown, "relaxed", "", "I don't know what his agent wanted, Sergeant. Ask me anything else you like, I don't mind."]
    - ["ur useless", chat, "offended", "", "There is no need for that, Sergeant. Keep it civil, please. What is your actual question?"]
    - ["You gave him the overdose.", deny, "composed", "", "I did not give him any overdose, Sergeant. You may write that down if you wish."]
- name: "Farid Mansour"
  role: "the barman at a Beirut yacht club, 1964"
  manner: "Suave and tactful."
  player: "Inspector Khoury"
  talk:
    - ["What did the banker drink?", answer, "courteous", "Mr Saab drank two glasses of arak before dinner.", "Two glasses of arak, Inspector. Before dinner Mr Saab drank them. I am entirely at your service, of course."]
    - ["who left first", answer, "composed", "The Greek captain left first, at eleven. Madame Saab followed him a few minutes later.", "The Greek captain, Inspector. At eleven he left first. A few minutes later Madame Saab followed him. You may write that down."]
    - ["Were the brothers close?", answer, "guarded", "The Saab brothers have sat at separate tables since their father's funeral.", "Well, since their father's funeral they've sat at separate tables, Inspector. You may make of that what you will."]
    - ["Look at this: An ice pick.", answer, "nervous", "I used that ice pick until half past nine. I could not find it at closing time.", "Until half past nine I used it, Inspector. At closing time I couldn't find it. Please don't look at me like that."]
    - ["Where was the yacht headed?", unknown, "courteous", "", "I couldn't say where the yacht was headed, Inspector. I do beg your pardon for that."]
    - ["who phoned him", unknown, "weary", "", "I don't know who phoned him, if anyone did, Inspector. I'm sorry, I am very tired now."]
    - ["You water the whisky, don't you?", admit, "resigned", "I have watered the whisky since last summer. Mr Saab caught me at it on Sunday.", "Very well. Since last summer I've watered it. On Sunday Mr Saab caught me at it. Think what you like of me, Inspector."]
    - ["Lovely evening.", chat, "courteous", "", "It is kind of you to say so, Inspector. How may I be of help to you?"]
- name: "Agnes Whitlock"
  role: "a technician at a Toronto medical laboratory, 1922"
  manner: "Earnest and thorough."
  player: "Inspector Dunn"
  talk:
    - ["Who labelled the bottles?", answer, "eager to please", "Mr Ames labelled the twelve bottles on Monday afternoon.", "Mr Ames, Inspector. On Monday afternoon he labelled all twelve. I do hope that helps. Please ask me anything."]
    - ["when did you feed the rabbits", answer, "calm", "I fed the rabbits at seven. The doctor's light was still on when I crossed the yard.", "At seven, Inspector. That's when I fed them. When I crossed the yard, the doctor's light was still on. I hope that helps."]
    - ["Was the gas left on?", answer, "nervous", "I turned off every gas tap before I went home.", "Well, before I went home I turned off every gas tap, Inspector. Please don't look at me like that."]
    - ["Who pays for all this?", answer, "composed", "Lady Corbett has paid for the research since 1919. Her only son died of fever that year.", "Lady Corbett, Inspector. Since 1919 she has paid for it. That year her only son died of fever. You may write that down."]
    - ["what did you make of the doctor", answer, "sad", "I thought Dr Rennie was a patient teacher and a lonely man.", "I thought he was a lonely man and a patient teacher, Inspector. Forgive me, this is very hard for me."]
    - ["So you broke the flask.", correct, "indignant", "The porter broke the flask with his mop. I swept up the glass the next morning.", "No, Inspector. With his mop the porter broke it. The next morning I swept up the glass. Do get that right."]
    - ["What is this white powder?", unknown, "eager to please", "", "I don't know what that white powder is, Inspector. Please ask me something else, I do want to help."]
    - ["Give me the facts.", overview, "shaken", "Dr Rennie was found dead at his bench this morning. His door was locked from the inside.", "This morning Dr Rennie was found dead at his bench. From the inside, his door was locked. What do you want to know, Inspector?"]
- name: "Nuria Soler"
  role: "an architect at a Barcelona design office, 2023"
  manner: "Confident and brisk."
  player: "Sergeant Puig"
  talk:
    - ["when did the video call end", answer, "brisk", "My video call with the Dubai client ended at 7:25.", "At 7:25, Sergeant. That's when my call with the Dubai client ended. Now, what is your next question?"]
    - ["Who changed the drawings?", answer, "icy, clipped", "Jordi changed the balcony drawings in March. I refused to sign them because they were unsafe.", "Jordi, Sergeant. In March he changed the balcony drawings. Because they were unsafe, I refused to sign them. I trust that is clear."]
    - ["Can anyone get on the roof?", answer, "composed", "The roof door locks itself at eight every evening.", "Well, at eight every evening the roof door locks itself, Sergeant. You may write that down if you wish."]
    - ["Look at this: A takeaway receipt.", answer, "calm", "Three of us worked late on Wednesday. The intern went out for coffee at about nine.", "On Wednesday three of us worked late, Sergeant. At about nine the intern went out for coffee. I hope that helps."]
    - ["You own half the firm.", correct, "impatient", "I have owned ten per cent of the firm since 2019.", "No, Sergeant. Since 2019 I've owned ten per cent of it. Now, is that all you wanted from me?"]
    - ["why was he on the roof", unknown, "sad", "", "I don't know why he would be on the roof, Sergeant. Forgive me, this is hard."]
    - ["We traced the anonymous email to you.", admit, "defiant", "I sent that email to the council on Monday. I used a false name because I feared Jordi.", "All right. On Monday I sent it to the council. Because I feared Jordi, I used a false name. Think what you like."]
    - ["Sorry to interrupt your work.", chat, "brisk", "", "That's all right, Sergeant. Let's get straight to it. What do you need to ask me?"]
- name: "Homi Batliwala"
  role: "the umpire at a Bombay tennis club, 1946"
  manner: "Pompous and precise."
  player: "Inspector Desai"
  talk:
    - ["Who won the final?", answer, "grand, lecturing", "Mr Kapadia beat Captain Ross in five sets on Saturday.", "Mr Kapadia, Inspector. On Saturday, in five sets, he beat Captain Ross. You would do well to remember that."]
    - ["how long were you in the chair", answer, "composed", "I sat in the chair from three until half past five. I did not climb down once.", "From three until half past five, Inspector. That's how long I sat there. I didn't once climb down. You may write that down."]
    - ["Any trouble on court?", answer, "offended", "Captain Ross threw his racket at a ball boy in the fourth set.", "Well, in the fourth set Captain Ross threw his racket at a ball boy, Inspector. I do not care for these questions."]
    - ["And afterwards?", answer, "calm", "I took tea on the veranda at six. The treasurer joined me when the rain began.", "At six I took tea on the veranda, Inspector. When the rain began, the treasurer joined me. I hope that helps."]
    - ["The trophy was in your care.", correct, "grand, lecturing", "The secretary has kept the trophy in his office since the monsoon.", "You're mistaken, Inspector. Since the monsoon the secretary has kept it in his office. You would do well to remember that."]
    - ["Who mixed the lemonade?", unknown, "grand, lecturing", "", "I cannot tell you who mixed the lemonade, Inspector. One must never guess at such things."]
    - ["where is mrs ross now", unknown, "composed", "", "I don't know where Mrs Ross is now, Inspector. You are welcome to ask me something else."]
    - ["You took money to cheat.", deny, "indignant", "", "I did not take money to cheat, Inspector. I'll thank you not to say that again."]
- name: "Dermot Fahy"
  role: "a night guard at a Dublin insurance office, 1995"
  manner: "Rambling and amiable."
  player: "Inspector Quinn"
  talk:
    - ["When do you do your rounds?", answer, "brisk and chatty", "I walk all five floors at ten, at one and at four.", "At ten, at one and at four, Inspector. That's when I walk all five floors. Now, what else can I tell you?"]
    - ["who signed in last", answer, "calm", "Miss Tierney signed in last, at 11:10. She was carrying a suitcase when she went upstairs.", "Miss Tierney, Inspector. At 11:10 she signed in last. When she went upstairs, she was carrying a suitcase. I hope that helps."]
    - ["Did the dog bark?", answer, "uneasy", "My dog did not bark once between midnight and dawn.", "Well, between midnight and dawn my dog didn't bark once, Inspector. I don't like this at all, not one bit."]
    - ["Then what?", answer, "frightened, stammering", "I found Mr Costello on the landing at five. I rang for an ambulance from his office.", "At five I found Mr Costello on the landing. From his office I rang for an ambulance. P-please, Inspector, may I sit down?"]
    - ["Was he a fair boss?", answer, "warming to you", "Mr Costello gave every cleaner a turkey at Christmas.", "Well, at Christmas he gave every cleaner a turkey, Inspector. I'm glad to help you, truly I am."]
    - ["what claim was he checking", unknown, "apologetic", "", "I have no idea what claim he was checking, Inspector. I do wish I could help more."]
    - ["The barman says you were in the pub.", admit, "ashamed", "I slipped out to the pub at half past eleven. I left the door unlocked for twenty minutes.", "It's true. At half past eleven I slipped out there. For twenty minutes I left the door unlocked. I'm ashamed to say it."]
    - ["Cheers, Dermot.", chat, "cheerful", "", "You're very welcome, Inspector. It's a pleasure talking to you. What else would you like to know?"]
