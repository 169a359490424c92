- name: "Cornelius Bask"
  role: "a circus ringmaster"
  manner: "Booming and showy."
  player: "Sheriff Dunn"
  talk:
    - ["What's all this about?", overview, "grand, lecturing", "The lion tamer was shot behind the big top during the finale.", "During the finale, Sheriff, the lion tamer was shot behind the big top. Now, what do you wish to know?"]
    - ["When did you enter the ring?", answer, "grand, lecturing", "I entered the ring at eight o'clock sharp. I did not leave it until the band stopped.", "At eight o'clock sharp, Sheriff. That's when I entered it. Until the band stopped, I didn't leave it. You may write that down."]
    - ["how many tickets did you sell", answer, "proud", "I sold nine hundred tickets for the Saturday show.", "Nine hundred, Sheriff. That's how many I sold for the Saturday show. I am proud to tell you so."]
    - ["Who owns the elephants?", answer, "composed", "Madame Ruzicka owns the elephants and the two camels.", "Madame Ruzicka, Sheriff. She owns the two camels and the elephants. I hope that is of some use to you."]
    - ["Did he have enemies?", answer, "guarded", "I fined the knife thrower ten dollars on Monday. He was drunk at the morning rehearsal.", "On Monday I fined the knife thrower ten dollars, Sheriff. At the morning rehearsal he was drunk. That is all I care to say."]
    - ["Your pistol was loaded with bullets.", correct, "indignant", "I loaded my pistol with blanks before the parade.", "No, Sheriff. Before the parade I loaded it with blanks. I'll thank you to get that right in future."]
    - ["Who let the horses out?", unknown, "grand, lecturing", "", "I couldn't say who let the horses out, if anyone did. A wise person does not guess, Sheriff."]
    - ["You're a windbag.", chat, "amused", "", "Oh dear, Sheriff, you do make me laugh. Come now, what would you like to ask me?"]
- name: "Nora Quill"
  role: "a hotel switchboard operator"
  manner: "Crisp and sharp."
  player: "Lieutenant Marsh"
  talk:
    - ["Who called the penthouse?", answer, "brisk and chatty", "Mr Feeney called the penthouse at 11:20. He hung up after less than a minute.", "Mr Feeney, Lieutenant. At 11:20 he called it. After less than a minute he hung up. Now, what else can I tell you?"]
    - ["when does your shift end", answer, "bored", "My shift ends at two in the morning on weekdays.", "At two in the morning, Lieutenant. That's when it ends on weekdays. Is this going to take much longer?"]
    - ["Did you recognise the voice?", answer, "uneasy", "I did not recognise the voice because the line was bad. It sounded like an old man at first.", "Because the line was bad, I didn't recognise it, Lieutenant. At first it sounded like an old man."]
    - ["Look at this: A message slip.", answer, "composed", "I wrote that message for Judge Amory just after lunch.", "Just after lunch, Lieutenant, I wrote it for Judge Amory. I hope that is of some use to you."]
    - ["You rang the police first?", correct, "politely firm", "I rang the hotel doctor first, at five past twelve. I rang the police ten minutes later.", "No, Lieutenant. At five past twelve I rang the hotel doctor first. Ten minutes later I rang the police."]
    - ["where did the bellboy go", unknown, "bored", "", "I have no idea where the bellboy went, Lieutenant. Is this going to take much longer?"]
    - ["You listen in on calls, don't you?", admit, "sheepish", "I listened to Mrs Vance's calls for about a month.", "All right, Lieutenant. For about a month I listened to Mrs Vance's calls. I feel a proper fool now."]
    - ["You were blackmailing him.", deny, "icy, clipped", "", "I was not blackmailing him, Lieutenant. I trust that is clear enough, even for you."]
- name: "Gurdeep Bains"
  role: "a railway signalman"
  manner: "Methodical and modest."
  player: "Superintendent Rao"
  talk:
    - ["When did the mail train pass?", answer, "calm", "The mail train passed my box at 3:52. It was seven minutes late because of the rain.", "At 3:52, Superintendent. That's when it passed my box. Because of the rain, it was seven minutes late."]
    - ["did you see anyone on the line", answer, "uneasy", "I saw a man with a lantern near the water tower.", "Near the water tower, Superintendent, I saw a man with a lantern. I don't like this at all."]
    - ["Who relieved you?", answer, "weary", "Mr D'Souza relieved me at six in the morning. I walked straight home after signing the register.", "Mr D'Souza, Superintendent. At six in the morning he relieved me. After signing the register, I walked straight home."]
    - ["Why did you stop the goods train?", answer, "composed", "I stopped the goods train because the points had jammed.", "Because the points had jammed, Superintendent. That's why I stopped it. I hope that is of some use to you."]
    - ["Is the stationmaster honest?", answer, "guarded", "The stationmaster bought a new house in Ambala last spring.", "Last spring, Superintendent, he bought a new house in Ambala. That is all I care to say for now."]
    - ["The signal was green, wasn't it?", correct, "politely firm", "I kept the signal at red from four until half past.", "No, Superintendent. From four until half past I kept it at red. I should like that to be quite clear."]
    - ["What was in the third wagon?", unknown, "calm", "", "I don't know what was in the third wagon, Superintendent. Do ask if you need anything more."]
    - ["Sorry to keep you waiting.", chat, "calm", "", "That is quite all right, Superintendent. Please take your time. What would you like to ask me?"]
- name: "Odile Vasseur"
  role: "an opera soprano"
  manner: "Lofty and dramatic."
  player: "Inspector Caron"
  talk:
    - ["Where were you during the second act?", answer, "haughty", "I was in my dressing room during the second act. My maid stayed with me until the bell rang.", "In my dressing room, Inspector. During the second act I was there. Until the bell rang, my maid stayed with me."]
    - ["how did you meet the conductor", answer, "wistful", "I met the conductor in Vienna twelve years ago.", "Twelve years ago, Inspector, I met him in Vienna. Forgive me, it makes me a little sad to say it."]
    - ["What did you drink?", answer, "icy, clipped", "I drank warm milk and honey before the overture. I never touch wine on the night of a performance.", "Warm milk and honey, Inspector. Before the overture I drank that. On the night of a performance I never touch wine."]
    - ["Is your understudy any good?", answer, "haughty", "I think my understudy sings flat whenever she is nervous.", "Whenever she is nervous, Inspector, I think she sings flat. You may write that down if you wish."]
    - ["Who was in box five?", unknown, "haughty", "", "I have no idea who was in box five, Inspector. You will have to ask somebody else."]
    - ["why did the lights go out", unknown, "tearful", "", "I don't know why the lights would go out, Inspector. Forgive me, I can hardly keep from crying."]
    - ["The porter saw you slap the tenor.", admit, "defiant", "I slapped the tenor after the dress rehearsal. He had called me a crow in front of the chorus.", "It's true, Inspector. After the dress rehearsal I slapped him. In front of the chorus he'd called me a crow."]
    - ["I admire your singing.", chat, "warming to you", "", "How very kind of you to say so, Inspector. Now, what would you like to know?"]
- name: "Jubal Hatch"
  role: "a silver mine assayer"
  manner: "Dry and wary."
  player: "Marshal Reed"
  talk:
    - ["Who brought you the ore?", answer, "guarded", "Eli Stroud brought me the ore on Wednesday morning. I tested it twice before I believed the result.", "Eli Stroud, Marshal. On Wednesday morning he brought it to me. Before I believed the result, I tested it twice."]
    - ["where do you keep the acid", answer, "calm", "I keep the acid in a locked chest under my bench.", "In a locked chest under my bench, Marshal. That's where I keep it. Do ask if you need anything more."]
    - ["When does the payroll arrive?", answer, "bored", "The payroll arrives from Carson City on the last Friday of the month.", "On the last Friday of the month, Marshal. That's when it arrives from Carson City. Will this take much longer?"]
    - ["Go on.", answer, "uneasy", "I heard two shots shortly after dark. I stayed inside because I had no gun with me.", "Shortly after dark I heard two shots, Marshal. Because I had no gun with me, I stayed inside. I don't like this at all."]
    - ["You own half the claim.", correct, "gruff", "I sold my share to the Widow Tate two winters ago.", "No, Marshal. Two winters ago I sold the Widow Tate my share. Now, is that all you wanted?"]
    - ["Where did he hide the map?", unknown, "guarded", "", "I don't know where he hid any map, Marshal. That is all I care to say."]
    - ["These weights are false.", admit, "defeated", "I filed down the weights in the spring. I have cheated eleven miners since that time.", "Very well, Marshal. In the spring I filed them down. Since that time I've cheated eleven miners. There, now you know."]
    - ["You pushed him down the shaft.", deny, "angry", "", "I did not push him down the shaft, Marshal. Don't you dare say that to me again."]
- name: "Ingrid Solheim"
  role: "the doctor on a research ship"
  manner: "Cool and precise."
  player: "Detective Okafor"
  talk:
    - ["When did you examine the body?", answer, "composed", "I examined the body at 7:05 in the wet lab. I found a bruise behind the left ear.", "At 7:05, Detective. That's when I examined it in the wet lab. Behind the left ear I found a bruise."]
    - ["any drugs missing", answer, "uneasy", "I found two morphine ampoules missing when I checked the cabinet.", "When I checked the cabinet, Detective, I found two morphine ampoules missing. I don't like this at all."]
    - ["Who knows the cabinet code?", answer, "icy, clipped", "Only the captain and I know the cabinet code.", "Only the captain and I, Detective. We know it. I trust that is clear enough for you now."]
    - ["Was Tomas ill?", answer, "sad", "I treated Tomas for seasickness on the second day. He did not come back after that visit.", "On the second day I treated him for seasickness, Detective. After that visit he didn't come back. This is hard to talk about."]
    - ["Can anyone vouch for you?", answer, "calm", "I played chess with the bosun from eight until ten.", "From eight until ten, Detective, I played chess with the bosun. I hope that is of some use to you."]
    - ["You're married to the chief engineer?", correct, "icy, clipped", "I divorced the chief engineer four years ago. We have hardly spoken since the ship sailed.", "No, Detective. Four years ago I divorced him. Since the ship sailed, we've hardly spoken. I trust that is clear enough."]
    - ["What was on his laptop?", unknown, "composed", "", "I don't know what was on his laptop, Detective. I am sorry I can't be of more use."]
    - ["thanks doctor", chat, "composed", "", "You are very welcome, Detective. Is there anything else that you would like to ask me?"]
- name: "Wilf Garside"
  role: "a hill shepherd"
  manner: "Quiet and plain."
  player: "Sergeant Platt"
  talk:
    - ["what happened", overview, "sad", "Old Mr Metcalfe died in the barn fire on Friday night.", "On Friday night, Sergeant, old Mr Metcalfe died in the barn fire. What do you want to know from me?"]
    - ["Where were you at midnight?", answer, "calm", "I was in the lambing shed at midnight. I delivered two sets of twins before it got light.", "In the lambing shed, Sergeant. At midnight I was there. Before it got light, I delivered two sets of twins."]
    - ["Who inherits the farm?", answer, "guarded", "His daughter Ruth inherits the farm under the new will.", "His daughter Ruth, Sergeant. Under the new will she inherits it. That is all I care to say."]
    - ["did you see a car", answer, "uneasy", "I saw a grey van by the ford at dusk. It had no lights and no number plate.", "At dusk I saw a grey van by the ford, Sergeant. It had no number plate and no lights."]
    - ["How many ewes have you lost?", answer, "weary", "I have lost seventeen ewes since the new year.", "Seventeen, Sergeant. That's how many I've lost since the new year. Forgive me, I am very tired now."]
    - ["You bought paraffin on Thursday.", correct, "hurt", "I bought sheep nuts and twine at the market on Thursday.", "No, Sergeant. On Thursday I bought twine and sheep nuts at the market. It hurts me to be doubted so."]
    - ["Was the barn insured?", unknown, "weary", "", "I don't know whether the barn was insured, Sergeant. Forgive me, I am very tired now."]
    - ["Who did he telephone?", unknown, "sad", "", "I couldn't say who he telephoned, if he telephoned anyone. This is hard to talk about, Sergeant."]
- name: "Yusuf Demir"
  role: "the foreman of a desert dig"
  manner: "Dignified and patient."
  player: "Major Crewe"
  talk:
    - ["When did you open the tomb?", answer, "composed", "I opened the tomb an hour after sunrise. Sir Aubrey went in alone while we waited outside.", "An hour after sunrise, Major. That's when I opened it. While we waited outside, Sir Aubrey went in alone."]
    - ["Why did the diggers leave?", answer, "bitter", "The diggers left because they had not been paid.", "Because they hadn't been paid, Major. That's why they left. It makes me bitter just to say it."]
    - ["Look at this: A clay seal.", answer, "calm", "I dug up that seal near the east wall. I handed it to Miss Farrow the same evening.", "Near the east wall I dug it up, Major. The same evening I handed it to Miss Farrow."]
    - ["who guards the camp", answer, "proud", "My eldest son guards the camp from dusk until dawn.", "My eldest son, Major. From dusk until dawn he guards it. I am proud to tell you so."]
    - ["You can't read English.", correct, "indignant", "I learned to read English at the mission school in Mosul.", "You're mistaken, Major. At the mission school in Mosul I learned to read it. I'll thank you to get that right."]
    - ["How much is the mask worth?", unknown, "composed", "", "I can't tell you how much the mask is worth, Major. I am sorry I can't be of more use."]
    - ["You met the dealer. I have a witness.", admit, "ashamed", "I met the dealer at the well on Sunday night. I sold him three coins and a lamp.", "It's true, Major. On Sunday night I met him at the well. I sold him a lamp and three coins. I am ashamed."]
    - ["I'm sorry for your loss.", chat, "sad", "", "Thank you, Major. That is kind of you to say. What do you need to ask me?"]
- name: "Effie Lamont"
  role: "a lighthouse keeper's daughter"
  manner: "Young and eager."
  player: "Inspector Baird"
  talk:
    - ["What did you find on the rocks?", answer, "eager", "I found a leather satchel on the rocks at low tide.", "A leather satchel, Inspector. At low tide I found it there. Oh, do ask me something else, please!"]
    - ["did the foghorn sound", answer, "nervous", "I heard the foghorn from ten until nearly one. It stopped suddenly while the fog was still thick.", "From ten until nearly one I heard it, Inspector. While the fog was still thick, it stopped suddenly."]
    - ["How many steps are there?", answer, "eager", "There are ninety-six steps between the kitchen and the lantern.", "Ninety-six, Inspector. That's how many there are between the kitchen and the lantern. Oh, do ask me something else!"]
    - ["Who taught you to row?", answer, "warming to you", "Uncle Hamish taught me to row when I was seven. I row to the village every Saturday morning.", "Uncle Hamish, Inspector. When I was seven, he taught me. Every Saturday morning I row to the village. You're easy to talk to."]
    - ["Was your father worried?", answer, "shy", "My father burned a letter in the stove after tea.", "After tea, Inspector, he burned a letter in the stove. I hope it's all right to say so."]
    - ["You were up on the gallery.", correct, "nervous", "I was in the wash house until nine. I am not allowed on the gallery after dark.", "No, Inspector. Until nine I was in the wash house. After dark I'm not allowed on the gallery. Please don't be cross."]
    - ["what was the strangers name", unknown, "shy", "", "I don't know the name of any stranger, Inspector. I hope it's all right to say so."]
    - ["You put out the light.", deny, "tearful", "", "I did not put out the light, Inspector. Please stop, I can hardly keep from crying."]
- name: "Lucius Tarbell"
  role: "a riverboat pilot"
  manner: "Easygoing and drawling."
  player: "Judge Whitlow"
  talk:
    - ["How long were you at the wheel?", answer, "calm", "I was at the wheel for six hours. My cub took over when we reached Natchez.", "For six hours, Judge. That's how long I was there. When we reached Natchez, my cub took over. Do ask if you need more."]
    - ["hear a splash?", answer, "uneasy", "I heard a splash near the stern a little before three.", "A little before three, Judge, I heard a splash near the stern. I don't like this at all."]
    - ["Who won at cards?", answer, "brisk and chatty", "Colonel Beaudry won at cards on Monday night. He took four hundred dollars and a gold watch.", "Colonel Beaudry, Judge. On Monday night he won. He took a gold watch and four hundred dollars. Now, what else can I tell you?"]
    - ["Why did you slow down?", answer, "cheerful", "I slowed down because the river was full of logs.", "Because the river was full of logs, Judge. That's why I slowed down. I'm always glad to be of help."]
    - ["Who got off at Vicksburg?", unknown, "cheerful", "", "I have no idea who got off at Vicksburg, Judge. Ask me another and I'll gladly try."]
    - ["did she carry a derringer", unknown, "calm", "", "I don't know whether she carried a derringer, Judge. Do ask if you need anything more."]
    - ["Your licence is no good, is it?", admit, "defeated", "I lost my licence after the wreck at Cairo. I have used my brother's papers for two years.", "Very well, Judge. After the wreck at Cairo I lost it. For two years I've used my brother's papers. There, now you know."]
    - ["Evening, pilot.", chat, "cheerful", "", "Good evening to you, Judge! It's good to see you. What can I tell you tonight?"]
