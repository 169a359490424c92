- name: "Benedikt Huber"
  role: "the night porter of an alpine hotel"
  manner: "Formal and discreet."
  player: "Inspector Favre"
  talk:
    - ["Give me the facts.", overview, "composed", "Baroness Teck was found strangled in the winter garden shortly after midnight.", "Shortly after midnight, Inspector, Baroness Teck was found strangled in the winter garden. What would you like to know?"]
    - ["When did you bolt the front door?", answer, "calm", "I bolted the front door at half past eleven. Nobody rang the bell for the rest of the night.", "At half past eleven, Inspector. That's when I bolted it. For the rest of the night nobody rang the bell."]
    - ["is the road open", answer, "composed", "The road has been blocked by snow since Tuesday evening.", "Since Tuesday evening, Inspector, it's been blocked by snow. I hope that is of some use to you."]
    - ["Who ordered the sleigh?", answer, "guarded", "Dr Renner ordered the sleigh for five in the morning. He cancelled it an hour before midnight.", "Dr Renner, Inspector. He ordered it for five in the morning. An hour before midnight he cancelled it."]
    - ["Look at this: A wet ski boot.", answer, "uneasy", "I mopped up a puddle outside the ski room at two.", "At two, Inspector, outside the ski room, I mopped up a puddle. I don't like this at all."]
    - ["She had the room next to her husband?", correct, "politely firm", "I put her on the third floor, and her husband on the first.", "No, Inspector. I put her husband on the first floor, and her on the third. I should like that to be clear."]
    - ["Who sent the orchids?", unknown, "guarded", "", "I couldn't say who sent any orchids, Inspector. That is all I care to say for now."]
    - ["May I have a word?", chat, "composed", "", "Certainly, Inspector. I am entirely at your service. What would you like to ask me about?"]
- name: "Kit Fennel"
  role: "a boy player at a Bankside playhouse"
  manner: "Pert and restless."
  player: "Constable Dray"
  talk:
    - ["Who handed you the dagger?", answer, "nervous", "Master Hobb handed me the dagger before the last scene. I did not look at it because I was late.", "Master Hobb, sir. Before the last scene he handed it to me. Because I was late, I didn't look at it."]
    - ["where do you lodge", answer, "cheerful", "I lodge above the glover's shop with two other boys.", "Above the glover's shop, sir. That's where I lodge with two other boys. I'm always glad to be of help."]
    - ["And after that?", answer, "frightened, stammering", "I hid under the stage until the crowd had gone.", "Until the crowd had gone, sir, I hid under the stage. P-please, I am trying my best to answer."]
    - ["Did the poet have debts?", answer, "confiding", "I carried the poet's letters to Deptford every week. He paid me a penny when I came back.", "Every week I carried his letters to Deptford, sir. When I came back, he paid me a penny. I don't mind telling you that."]
    - ["You played the nurse.", correct, "indignant", "I played the queen in all five acts.", "No, sir. In all five acts I played the queen. I'll thank you to get that right in future."]
    - ["Who was the masked man?", unknown, "nervous", "", "I don't know who any masked man was, sir. Please don't look at me like that."]
    - ["This cloak was found at the pawnshop.", admit, "sheepish", "I took the cloak from the tiring house last Sunday. I pawned it because I was hungry.", "All right, sir. Last Sunday I took it from the tiring house. Because I was hungry, I pawned it. I feel a proper fool."]
    - ["You swapped the blades.", deny, "frightened, stammering", "", "I did not swap the blades, sir. P-please, you must believe me, I am so frightened."]
- name: "Marjorie Tull"
  role: "a land girl"
  manner: "Hearty and frank."
  player: "Inspector Coyle"
  talk:
    - ["What were you doing that morning?", answer, "cheerful", "I was lifting potatoes from seven until noon. Peggy worked beside me the whole time.", "Lifting potatoes, Inspector. From seven until noon I was doing that. The whole time Peggy worked beside me. I'm always glad to help."]
    - ["who drives the tractor", answer, "brisk and chatty", "Mr Aldous drives the tractor on weekdays, and I drive it on Saturdays.", "Mr Aldous on weekdays, Inspector. On Saturdays I drive it. Now, what else can I tell you about?"]
    - ["When did the siren go?", answer, "calm", "The siren went at twenty to ten. The all-clear did not sound until a quarter past one.", "At twenty to ten, Inspector. That's when it went. Until a quarter past one the all-clear didn't sound."]
    - ["Did you like the farmer?", answer, "bitter", "I never liked the farmer, because he beat his horses.", "Because he beat his horses, Inspector, I never liked him. It makes me bitter just to say it."]
    - ["Where did you find the shotgun?", answer, "uneasy", "I found the shotgun behind the cider press after lunch.", "Behind the cider press, Inspector. After lunch I found it there. I don't like this at all, I must say."]
    - ["You went to the dance with an airman.", correct, "amused", "I went to the dance with my cousin Len. He walked me home at half past ten.", "No, Inspector. I went there with my cousin Len. At half past ten he walked me home. You do make me laugh."]
    - ["who took the petrol coupons", unknown, "brisk and chatty", "", "I have no idea who took any petrol coupons, Inspector. Now, what else can I tell you?"]
    - ["How are you bearing up?", chat, "cheerful", "", "Oh, I can't complain, Inspector, thank you for asking. Now, what would you like to know?"]
- name: "Pemba Dorje"
  role: "a mountain guide"
  manner: "Steady and grave."
  player: "Captain Thapa"
  talk:
    - ["When did you reach the high camp?", answer, "weary", "I reached the high camp at four in the afternoon. Mr Lyle came in two hours after me.", "At four in the afternoon, Captain. That's when I reached it. Two hours after me Mr Lyle came in."]
    - ["was the rope sound", answer, "composed", "I tested the rope myself before we crossed the icefall.", "Before we crossed the icefall, Captain, I tested it myself. I hope that is of some use to you."]
    - ["How many oxygen bottles did you carry?", answer, "calm", "I carried three oxygen bottles up to the col. One was already empty when I opened it.", "Three, Captain. That's how many I carried up to the col. When I opened it, one was already empty."]
    - ["Why did you turn back?", answer, "sad", "I turned back because Miss Adair could not feel her feet.", "Because Miss Adair couldn't feel her feet, Captain. That's why I turned back. This is hard to talk about."]
    - ["Where is his camera?", unknown, "weary", "", "I don't know where his camera is, Captain. Forgive me, I am very tired just now."]
    - ["did he reach the summit", unknown, "sad", "", "I can't tell you whether he reached the summit, Captain. This is hard to talk about."]
    - ["You left him alone, didn't you?", admit, "ashamed", "I left him alone in the tent for nearly an hour.", "It's true, Captain. For nearly an hour I left him alone in the tent. I am ashamed to say it aloud."]
    - ["You did all you could.", chat, "sad", "", "It is kind of you to say so, Captain. Please, what else do you need to ask?"]
- name: "Rosalind Achterberg"
  role: "a diamond mine's bookkeeper"
  manner: "Prim and exact."
  player: "Detective Naidoo"
  talk:
    - ["Who signed the cheque?", answer, "icy, clipped", "Mr Kruger signed the cheque on the ninth of August.", "Mr Kruger, Detective. On the ninth of August he signed it. I trust that is clear enough for you."]
    - ["how many stones are missing", answer, "composed", "Twenty-three stones are missing from the sorting room. The auditors noticed the loss on Monday morning.", "Twenty-three, Detective. That's how many are missing from the sorting room. On Monday morning the auditors noticed the loss."]
    - ["Did you work late?", answer, "calm", "I stayed at my desk until a quarter to nine. The manager's light was still on when I left.", "Until a quarter to nine I stayed at my desk, Detective. When I left, the manager's light was still on."]
    - ["Was he a generous man?", answer, "bitter", "I have not had a rise in eleven years.", "In eleven years, Detective, I haven't had a rise. It makes me bitter just to say it aloud."]
    - ["You have a key to the strongroom.", correct, "icy, clipped", "I returned my strongroom key to Mr Botha at the end of June.", "No, Detective. At the end of June I returned my key to Mr Botha. I trust that is clear enough."]
    - ["Who is this man in the photograph?", unknown, "icy, clipped", "", "I don't know who the man in the photograph is, Detective. I trust that is clear enough."]
    - ["Two pages are gone from this ledger.", admit, "defeated", "I tore out two pages on Friday evening. I burned them because they showed my mistake.", "Very well, Detective. On Friday evening I tore out two pages. Because they showed my mistake, I burned them. There, now you know."]
    - ["You smuggled the diamonds out.", deny, "indignant", "", "I did not smuggle any diamonds out, Detective. How dare you say such a thing to me!"]
- name: "Casey Mulvane"
  role: "a locomotive fireman"
  manner: "Rough and direct."
  player: "Agent Pryor"
  talk:
    - ["Where did you take on water?", answer, "gruff", "We took on water at Elk Junction around midnight. I stayed on the tender while the tank filled.", "At Elk Junction, sir. Around midnight we took on water there. While the tank filled, I stayed on the tender."]
    - ["was the engineer sober", answer, "guarded", "I did not see the engineer drink during the whole run.", "During the whole run, sir, I didn't see him drink. That is all I care to say for now."]
    - ["How fast were you going?", answer, "impatient", "We were going forty miles an hour on the trestle.", "Forty miles an hour, sir. On the trestle we were going that fast. Now do hurry up with your questions."]
    - ["Look at this: A bent coal shovel.", answer, "gruff", "I broke my shovel outside Laramie last week. The yard boss gave me a new one on Tuesday.", "Last week I broke my shovel outside Laramie, sir. On Tuesday the yard boss gave me a new one."]
    - ["Who rides in the mail car?", answer, "bored", "Two armed clerks ride in the mail car as far as Ogden.", "Two armed clerks, sir. As far as Ogden they ride in it. Is this going to take much longer?"]
    - ["You hit the brakeman first.", correct, "angry", "The brakeman hit me first, behind the roundhouse. I walked away because I needed the job.", "No, sir. Behind the roundhouse he hit me first. Because I needed the job, I walked away. Don't you dare say otherwise."]
    - ["Who uncoupled the caboose?", unknown, "impatient", "", "I don't know who uncoupled the caboose, if anyone did. Now do hurry up with your questions."]
    - ["You're not very bright, are you?", chat, "angry", "", "Don't you dare talk to me like that, sir. Have you got a real question or not?"]
- name: "Perpetua Lisle"
  role: "a stewardess on a steam yacht"
  manner: "Gentle and anxious."
  player: "Inspector Moreau"
  talk:
    - ["Why was I sent for?", overview, "tearful", "Sir Giles Harbord vanished from the yacht between dinner and dawn.", "Between dinner and dawn, Inspector, Sir Giles Harbord vanished from the yacht. Please, what do you need to know?"]
    - ["What did you take to his cabin?", answer, "nervous", "I took hot cocoa to his cabin at 10:30. He did not answer when I knocked.", "Hot cocoa, Inspector. At 10:30 I took it there. When I knocked, he didn't answer. Please don't look at me like that."]
    - ["who was on deck", answer, "shy", "I saw Lady Harbord and her nephew on deck after supper.", "Lady Harbord and her nephew, Inspector. After supper I saw them there. I hope it's all right to say so."]
    - ["Where was the yacht anchored?", answer, "calm", "The yacht was anchored off Antibes for three nights.", "Off Antibes, Inspector. For three nights it was anchored there. I hope that is of some use to you."]
    - ["Was he kind to you?", answer, "tearful", "He paid for my brother's operation last winter. He never mentioned it in front of the others.", "Last winter he paid for my brother's operation, Inspector. In front of the others he never mentioned it. Forgive my tears."]
    - ["You washed his shirt this morning.", correct, "nervous", "I washed the napkins and the tablecloths this morning.", "No, Inspector. This morning I washed the tablecloths and the napkins. Please don't look at me like that."]
    - ["Why did he change his will?", unknown, "nervous", "", "I don't know why he would change his will, Inspector. Please don't look at me like that."]
    - ["whose earring is this", unknown, "tearful", "", "I couldn't say whose earring that is, Inspector. Forgive me, I can hardly keep from crying."]
- name: "Grigor Balan"
  role: "a circus strongman"
  manner: "Slow and gentle."
  player: "Commissioner Weiss"
  talk:
    - ["When did you put up the tent?", answer, "calm", "I put up the tent on Thursday with six other men.", "On Thursday, Commissioner. That's when I put it up with six other men. Do ask if you need anything more."]
    - ["who found the body", answer, "sad", "Little Mitzi found the body beside the bear cage. I carried her away because she was screaming.", "Little Mitzi, Commissioner. Beside the bear cage she found it. Because she was screaming, I carried her away. This is hard to talk about."]
    - ["Do you know the fortune teller?", answer, "warming to you", "I have eaten supper with the fortune teller every night since Prague.", "Every night since Prague, Commissioner, I've eaten supper with the fortune teller. You are very easy to talk to."]
    - ["Then what?", answer, "weary", "I went back to my wagon at eleven. I slept until the cook rang the bell.", "At eleven I went back to my wagon, Commissioner. Until the cook rang the bell, I slept. Forgive me, I am very tired."]
    - ["You threatened the juggler.", correct, "hurt", "The juggler threatened me with a bottle on Sunday.", "No, Commissioner. On Sunday he threatened me with a bottle. It hurts me to hear you say that."]
    - ["Who unlocked the cage?", unknown, "calm", "", "I don't know who unlocked the cage, if anyone did. Do ask if you need anything more."]
    - ["Your dumbbells are hollow.", admit, "ashamed", "I hurt my back in Budapest two years ago. I have used hollow dumbbells ever since then.", "It's true, Commissioner. Two years ago I hurt my back in Budapest. Ever since then I've used hollow ones. I am ashamed."]
    - ["Don't be afraid of me.", chat, "shy", "", "Thank you, Commissioner. I will try not to be. What would you like to ask me?"]
- name: "Thaddeus Orme"
  role: "an inspector of lighthouses"
  manner: "Fussy and self-important."
  player: "Magistrate Cole"
  talk:
    - ["When did you land on the rock?", answer, "grand, lecturing", "I landed on the rock at 2:15 on the fourth of November.", "At 2:15 on the fourth of November, sir. That's when I landed there. You may write that down."]
    - ["What did the log say?", answer, "composed", "I found no entries in the log after Sunday. The last page was stained with lamp oil.", "After Sunday I found no entries in it, sir. The last page was stained with lamp oil. I hope that is of use."]
    - ["how far can the light be seen", answer, "grand, lecturing", "The light can be seen for eighteen miles in clear weather.", "For eighteen miles, sir. In clear weather it can be seen that far. I do hope you are following me."]
    - ["Why did you dismiss Renwick?", answer, "haughty", "I dismissed Renwick because he slept on watch. I had warned him twice in the summer.", "Because he slept on watch, sir. That's why I dismissed him. In the summer I'd warned him twice. You may write that down."]
    - ["Did the keepers quarrel?", answer, "bored", "I received three requests for transfer in a single month.", "In a single month, sir, I received three requests for transfer. Is this going to take much longer?"]
    - ["You came out alone.", correct, "haughty", "I came out with a boatman and a mason. They waited on the landing while I went up.", "You're mistaken, sir. I came out with a mason and a boatman. While I went up, they waited on the landing."]
    - ["Where are the oilskins?", unknown, "haughty", "", "I have no idea where the oilskins are, sir. You will have to ask somebody else."]
    - ["You took bribes from the wreckers.", deny, "haughty", "", "I did not take bribes from any wreckers, sir. Such a question is quite beneath me."]
- name: "Mei Tanaka"
  role: "a theatre lighting technician"
  manner: "Casual and quick."
  player: "Detective Ruiz"
  talk:
    - ["where were u during the blackout", answer, "calm", "I was in the control booth during the blackout. I reset the board as soon as the power returned.", "In the control booth, Detective. During the blackout I was there. As soon as the power returned, I reset the board."]
    - ["Who hung that spotlight?", answer, "guarded", "Darren hung that spotlight on the morning of the preview.", "Darren, Detective. On the morning of the preview he hung it. That is all I care to say."]
    - ["Did you hear anything on the headset?", answer, "uneasy", "I heard somebody whispering on the headset at 8:47. The channel went dead a moment later.", "At 8:47 I heard somebody whispering on it, Detective. A moment later the channel went dead. I don't like this at all."]
    - ["What's the director like?", answer, "confiding", "The director has fired three stage managers since rehearsals began.", "Since rehearsals began, Detective, the director has fired three stage managers. I don't mind telling you that, you know."]
    - ["Who changed the script?", unknown, "bored", "", "I have no idea who changed the script, if anyone did. Is this going to take much longer?"]
    - ["what time did the producer leave", unknown, "impatient", "", "I don't know what time the producer left, Detective. Now do hurry up with your questions."]
    - ["You skipped the safety check.", admit, "ashamed", "I skipped the safety check because my bus was late. I signed the sheet anyway before the show.", "It's true, Detective. Because my bus was late, I skipped it. Before the show I signed the sheet anyway. I am ashamed."]
    - ["hey, got a minute?", chat, "brisk and chatty", "", "Of course I have, Detective. I do like a chat. Now, what can I tell you?"]
