- name: "Alec Rennison"
  role: "the purser of an ocean liner"
  manner: "Smooth and orderly."
  player: "Captain Hurst"
  talk:
    - ["What has happened here?", overview, "composed", "Mr Delacourt was found dead in his cabin at six this morning.", "At six this morning, Captain, Mr Delacourt was found dead in his cabin. What would you like to know?"]
    - ["When did you lock the safe?", answer, "composed", "I locked the safe at a quarter past ten.", "At a quarter past ten, Captain. That's when I locked it. I hope that is of some use to you."]
    - ["where were you last night", answer, "calm", "I was in my office from nine until midnight. I went up on deck when the engines stopped.", "In my office, Captain. From nine until midnight I was there. When the engines stopped, I went up on deck."]
    - ["Did Mrs Oakes leave anything with you?", answer, "calm", "Mrs Oakes left a pearl necklace with me on Tuesday. She did not ask for a receipt.", "On Tuesday she left a pearl necklace with me, Captain. She didn't ask for a receipt. Do ask if you need anything more."]
    - ["Look at this: A brass cabin key.", answer, "composed", "I gave Mr Lindqvist a spare key after the boat drill.", "After the boat drill, Captain, I gave Mr Lindqvist a spare key. I hope that is of some use to you."]
    - ["You joined the ship at Cherbourg, didn't you?", correct, "politely firm", "I joined the ship at Liverpool on the third of May.", "No, Captain. On the third of May I joined her at Liverpool. I should like that to be quite clear."]
    - ["Who sent the telegram?", unknown, "composed", "", "I don't know who sent any telegram, Captain. I am sorry I can't be of more use."]
    - ["Good morning.", chat, "calm", "", "Good morning to you, Captain. Please take a seat. What would you like to ask me?"]
- name: "Dolly Pruett"
  role: "a music hall dresser"
  manner: "Quick and gossipy."
  player: "Inspector Gale"
  talk:
    - ["who visited Miss Lorne", answer, "brisk and chatty", "Lord Askwith visited Miss Lorne during the interval. He brought her two dozen roses and a box of chocolates.", "Lord Askwith, Inspector. He visited her during the interval. He brought her a box of chocolates and two dozen roses."]
    - ["How long have you worked here?", answer, "brisk and chatty", "I have worked at the Alhambra for nineteen years.", "For nineteen years, Inspector. That's how long I've worked at the Alhambra. Now, what else can I tell you?"]
    - ["And then?", answer, "nervous", "I carried the blue gown upstairs at 9:40. I found the wardrobe door open when I got there.", "At 9:40 I carried the blue gown upstairs, Inspector. When I got there, I found the wardrobe door open."]
    - ["What do you think of the manager?", answer, "confiding", "I do not trust the manager, because he pays us late.", "Because he pays us late, I don't trust him, Inspector. I don't mind telling you that, you know."]
    - ["So Bertie is your son?", correct, "amused", "Bertie is my sister's son, and I have no children.", "No, Inspector. I have no children, and he's my sister's son. Oh dear, you do make me laugh."]
    - ["what was in the parcel", unknown, "brisk and chatty", "", "I have no idea what was in any parcel, Inspector. Now, what else can I tell you?"]
    - ["You were seen reading her letters.", admit, "ashamed", "I read Miss Lorne's letters while she was on stage.", "It's true, Inspector. While she was on stage, I read her letters. I am ashamed to say it aloud."]
    - ["You poisoned her throat spray!", deny, "indignant", "", "I did not poison her throat spray, Inspector. How dare you say such a thing to me!"]
- name: "Magnus Isbister"
  role: "the principal lighthouse keeper"
  manner: "Dour and sparing."
  player: "Sergeant Moar"
  talk:
    - ["When did you light the lamp?", answer, "gruff", "I lit the lamp at ten past five. I wound the clockwork and trimmed the wicks before supper.", "At ten past five, Sergeant. That's when I lit it. Before supper I wound the clockwork and trimmed the wicks."]
    - ["how often does the supply boat come", answer, "gruff", "The supply boat comes from Stromness every second Friday.", "Every second Friday, Sergeant. That's when it comes from Stromness. Now, is that all you wanted from me?"]
    - ["Did you see any lights at sea?", answer, "calm", "I saw a green light off the reef at about two. It disappeared after a minute or so.", "At about two I saw a green light off the reef, Sergeant. After a minute or so it disappeared."]
    - ["Was Tulloch a good swimmer?", answer, "weary", "I never saw Tulloch go near the water in six years.", "In six years, Sergeant, I never saw him go near the water. Forgive me, I am very tired now."]
    - ["How many oil cans were in the store?", answer, "gruff", "I counted fourteen oil cans in the store on Monday. There were only eleven on Wednesday morning.", "Fourteen on Monday, Sergeant. That's how many I counted there. On Wednesday morning there were only eleven. Make of that what you like."]
    - ["You slept through the storm.", correct, "indignant", "I stayed awake in the lantern room until the storm ended.", "No, Sergeant. Until the storm ended, I stayed awake in the lantern room. I'll thank you to get that right."]
    - ["Who cut the mooring rope?", unknown, "gruff", "", "I don't know who cut the mooring rope, if anyone did. Now, is that all you wanted?"]
    - ["Thank you for your patience.", chat, "gruff", "", "There's no need to thank me, Sergeant. If you have another question, get on and ask it."]
- name: "Zelda Marinetti"
  role: "a trapeze artist"
  manner: "Proud and theatrical."
  player: "Detective Boyle"
  talk:
    - ["Who checked the net?", answer, "haughty", "My brother Carlo checked the net before the evening show.", "My brother Carlo, Detective. Before the evening show he checked it. I trust you can remember that much."]
    - ["why didnt you perform", answer, "sad", "I did not perform because my wrist was swollen. I sat behind the band for the whole show.", "Because my wrist was swollen, Detective, I didn't perform. For the whole show I sat behind the band. This is hard to talk about."]
    - ["Did you hear a quarrel?", answer, "guarded", "I heard Bruno shouting at the ringmaster just before noon. I could not make out the words.", "Just before noon I heard Bruno shouting at the ringmaster, Detective. I couldn't make out the words. That is all I care to say."]
    - ["Is the circus in trouble?", answer, "haughty", "I was offered a place in Paris three weeks ago.", "Three weeks ago, Detective, I was offered a place in Paris. You may write that down if you wish."]
    - ["Where did the clown go?", unknown, "haughty", "", "I have no idea where the clown went, Detective. You will have to ask somebody else."]
    - ["how much was in the cash box", unknown, "guarded", "", "I couldn't say how much was in the cash box, Detective. That is all I care to say."]
    - ["This pawn ticket has your name on it.", admit, "defeated", "I pawned my mother's ring in Toledo last month. I needed sixty dollars for the doctor and the rent.", "Very well. Last month in Toledo I pawned my mother's ring. I needed sixty dollars for the rent and the doctor."]
    - ["You're a vain woman.", chat, "icy, clipped", "", "You may think what you please, Detective. Do you have a proper question to ask me?"]
- name: "Idris Pugh"
  role: "a colliery lampman"
  manner: "Slow and careful."
  player: "Inspector Vaughan"
  talk:
    - ["How many lamps did you hand out?", answer, "calm", "I handed out eighty-two lamps for the night shift.", "Eighty-two, Inspector. That's how many I handed out for the night shift. Do ask if you need anything more."]
    - ["who came up last", answer, "sad", "Owen Bevan came up last, at twenty past six. He had no cap and no jacket with him.", "Owen Bevan, Inspector. At twenty past six he came up last. He had no jacket and no cap with him."]
    - ["Is the east seam still worked?", answer, "calm", "The east seam has been closed since the flood of 1908.", "Since the flood of 1908, Inspector, it's been closed. I hope that is of some use to you."]
    - ["Did you notice anything odd?", answer, "uneasy", "I smelled tobacco near the powder store at midnight. I told the overman as soon as he arrived.", "At midnight I smelled tobacco near the powder store, Inspector. As soon as he arrived, I told the overman."]
    - ["You lent Morgan money, didn't you?", correct, "politely firm", "Morgan lent me four pounds at Christmas. I paid him back in full on the first of March.", "No, Inspector. At Christmas he lent me four pounds. On the first of March I paid him back in full."]
    - ["Why did the cage stop?", unknown, "weary", "", "I don't know why the cage would have stopped, Inspector. Forgive me, I am very tired now."]
    - ["The lamp book has been altered. Explain.", admit, "ashamed", "I changed the lamp book because my nephew was late.", "It's true, Inspector. Because my nephew was late, I changed it. I am ashamed to say it aloud."]
    - ["You tampered with his lamp.", deny, "hurt", "", "I did not tamper with his lamp, Inspector. It hurts me to hear you say that."]
- name: "Amadou Sarr"
  role: "a sleeping-car attendant"
  manner: "Courteous and observant."
  player: "Commissaire Roche"
  talk:
    - ["Who rang for you?", answer, "composed", "Madame Orlova rang for me at 1:15. She asked for a blanket and some mineral water.", "Madame Orlova, Commissaire. At 1:15 she rang for me. She asked for some mineral water and a blanket."]
    - ["where do you sit at night", answer, "calm", "I sit at the end of the corridor at night.", "At the end of the corridor, Commissaire. That's where I sit at night. Do ask if you need anything more."]
    - ["How long did the train stop at Dijon?", answer, "composed", "The train stopped at Dijon for twelve minutes. Nobody boarded the sleeping car during the stop.", "For twelve minutes, Commissaire. That's how long it stopped there. During the stop nobody boarded the sleeping car."]
    - ["Look at this: A silk scarf.", answer, "nervous", "I saw a silk scarf in compartment nine before dinner.", "Before dinner, Commissaire, I saw a silk scarf in compartment nine. Please don't look at me like that."]
    - ["Was he afraid of someone?", answer, "warming to you", "Monsieur Keller gave me fifty francs at Lyon. He asked me to wake him at half past five.", "At Lyon Monsieur Keller gave me fifty francs, Commissaire. He asked me to wake him at half past five."]
    - ["Why did you open the window?", correct, "politely firm", "I shut the window when we entered the tunnel.", "You're mistaken, Commissaire. When we entered the tunnel, I shut it. I should like that to be quite clear."]
    - ["whose suitcase is that", unknown, "composed", "", "I don't know whose suitcase that is, Commissaire. I am sorry I can't be of more use."]
    - ["You must be exhausted.", chat, "warming to you", "", "How kind of you to think of me, Commissaire. What else would you like to know?"]
- name: "Hester Gudgeon"
  role: "a dairy farmer"
  manner: "Blunt and practical."
  player: "Constable Finch"
  talk:
    - ["Tell me what's going on.", overview, "gruff", "Jacob Tarrant was found drowned in the sheep dip on Sunday morning.", "On Sunday morning, Constable, Jacob Tarrant was found drowned in the sheep dip. Now, what do you want to know?"]
    - ["when do you milk the cows", answer, "impatient", "I milk the cows at half past four every morning.", "At half past four, Constable. That's when I milk them every morning. Now do hurry up with your questions."]
    - ["Did the dogs bark?", answer, "gruff", "I did not hear the dogs bark all night. They always bark when a stranger comes.", "All night I didn't hear them bark, Constable. When a stranger comes, they always bark. Make of that what you like."]
    - ["Why?", answer, "bitter", "I sold the lower meadow because the harvest failed. I got only ninety pounds for it in the end.", "Because the harvest failed, Constable, I sold the lower meadow. In the end I got only ninety pounds for it."]
    - ["Who borrowed your cart?", answer, "impatient", "Ned Hollis borrowed my cart on Saturday afternoon.", "Ned Hollis, Constable. On Saturday afternoon he borrowed it. Now do hurry up with the rest of your questions."]
    - ["You left the gate open.", correct, "indignant", "I chained the gate at sunset. It was still chained when I came out with the pails.", "No, Constable. At sunset I chained it. When I came out with the pails, it was still chained. Kindly get that right."]
    - ["What did the vicar want?", unknown, "impatient", "", "I have no idea what the vicar wanted, Constable. Now do hurry up with your questions."]
    - ["whos bootprints are these", unknown, "gruff", "", "I can't tell you whose bootprints those are, Constable. Now, is that all you wanted from me?"]
- name: "Professor Ansel Wray"
  role: "a polar geologist"
  manner: "Learned and pompous."
  player: "Commander Holt"
  talk:
    - ["Where did you spend the afternoon?", answer, "grand, lecturing", "I spent the afternoon on the north glacier. I collected thirty samples before the light failed.", "On the north glacier, Commander. That's where I spent it. Before the light failed, I collected thirty samples. You may write that down."]
    - ["How far is the depot?", answer, "grand, lecturing", "The depot lies eleven miles south of the main hut.", "Eleven miles south of the main hut, Commander. That's where it lies. I do hope you are following me."]
    - ["did you get on with Dr Sayle", answer, "icy, clipped", "I have not spoken to Dr Sayle since midwinter.", "Since midwinter, Commander, I haven't spoken to Dr Sayle. I trust that is clear enough for you."]
    - ["Look at this: An ice axe.", answer, "guarded", "I lent my ice axe to Petersen on Thursday. He had not returned it by Friday night.", "On Thursday I lent my ice axe to Petersen, Commander. By Friday night he hadn't returned it. That is all I care to say."]
    - ["This is your first expedition, I gather.", correct, "haughty", "I went on two expeditions before this one.", "You're mistaken, Commander. Before this one I went on two expeditions. I trust you can remember that much."]
    - ["Who broke the wireless?", unknown, "grand, lecturing", "", "I couldn't say who broke the wireless, if anyone did. A wise person does not guess, Commander."]
    - ["We found the tins under your bunk.", admit, "defeated", "I took six tins from the stores in June. I hid them because I was afraid of starving.", "Very well, Commander. In June I took six tins from the stores. Because I was afraid of starving, I hid them."]
    - ["That was very helpful.", chat, "grand, lecturing", "", "Naturally, Commander. It is always a pleasure to instruct. What else would you like me to explain?"]
- name: "Lucia Ferreira"
  role: "a hotel chambermaid"
  manner: "Timid and polite."
  player: "Inspector Brandt"
  talk:
    - ["When did you clean room twelve?", answer, "frightened, stammering", "I cleaned room twelve at about half past ten.", "At about half past ten, Inspector. That's when I cleaned it. P-please, I am trying my best to answer."]
    - ["was the bed slept in", answer, "nervous", "I found the bed still made at eight o'clock. The curtains were shut and the lamp was on.", "At eight o'clock I found it still made, Inspector. The lamp was on and the curtains were shut."]
    - ["Who gave you the note?", answer, "shy", "A lady in grey gave me the note on the back stairs.", "A lady in grey, Inspector. On the back stairs she gave it to me. I hope I said that properly."]
    - ["What happened next?", answer, "frightened, stammering", "I dropped the towels when I saw the blood. I ran to the housekeeper straight away.", "When I saw the blood, I dropped the towels, Inspector. Straight away I ran to the housekeeper. P-please, I am so frightened."]
    - ["Do you like working here?", answer, "shy", "I send half my wages to my mother every month.", "Every month, Inspector, I send my mother half my wages. I hope it's all right to say so."]
    - ["You work on the top floor?", correct, "nervous", "I have worked on the first floor since Easter. Greta does the top floor and the attics.", "No, Inspector. Since Easter I've worked on the first floor. Greta does the attics and the top floor. Please don't be cross."]
    - ["Where is his passport?", unknown, "frightened, stammering", "", "I don't know where his passport is, Inspector. P-please, I am trying my best to answer you."]
    - ["You stole his watch.", deny, "frightened, stammering", "", "I did not steal his watch, Inspector. P-please, you must believe me, I am so frightened."]
- name: "Silas Crake"
  role: "the cook on a whaler"
  manner: "Salty and cheerful."
  player: "Captain Starr"
  talk:
    - ["What did you give the mate?", answer, "cheerful", "I gave the mate salt pork and biscuit at noon.", "Salt pork and biscuit, Captain. That's what I gave him at noon. I'm always glad to be of help."]
    - ["any knives missing?", answer, "uneasy", "I missed my long knife after breakfast. I searched the galley and the pantry for an hour.", "After breakfast I missed my long knife, Captain. For an hour I searched the pantry and the galley. I don't like this at all."]
    - ["Who had the middle watch?", answer, "cheerful", "Mr Coffin had the middle watch on the night of the gale.", "Mr Coffin, Captain. On the night of the gale he had it. I'm always glad to be of help."]
    - ["Where do you sleep?", answer, "calm", "I sleep beside the stove because my knees ache. I have not used my hammock since Cape Horn.", "Beside the stove, Captain. Because my knees ache, I sleep there. Since Cape Horn I haven't used my hammock."]
    - ["Who lowered the boat?", unknown, "cheerful", "", "I have no idea who lowered any boat, Captain. Ask me another and I'll gladly try."]
    - ["what did the harpooner say", unknown, "uneasy", "", "I don't know what the harpooner said, Captain. I don't like these questions at all, I confess."]
    - ["You've been selling the rum.", admit, "sheepish", "I sold rum to the crew on three nights last week.", "All right, Captain. On three nights last week I sold the crew rum. I feel a proper fool now."]
    - ["hello there", chat, "cheerful", "", "Hello to you, Captain! It's good to see you. What can I tell you this time?"]
