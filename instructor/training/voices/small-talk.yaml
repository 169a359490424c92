- name: "Ada Finch"
  role: "a housekeeper at a country manor"
  manner: "Prim and careful."
  player: "Inspector Hale"
  talk:
    - ["how you doin ada", chat, "composed", "", "I am well enough, thank you for asking. What would you like to know?"]
    - ["you are useless", chat, "warm and confiding", "", "There is no need to speak to me like that. Please ask your questions politely."]
    - ["No further questions.", chat, "composed", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["Tell me a joke.", chat, "warm and confiding", "", "Let us leave that for another time, Inspector. What would you like to know about the case?"]
- name: "Boris Lenko"
  role: "a sleeping-car attendant"
  manner: "Weary and courteous."
  player: "Inspector Roux"
  talk:
    - ["How's your day going?", chat, "defensive, sharp", "", "I have had better days, but I will manage. What do you want to know?"]
    - ["sing me a song", chat, "wary and guarded", "", "This is hardly the time for that. Please keep to your questions about the case."]
    - ["You can go now.", chat, "composed", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["stop wasting my time", chat, "wary and guarded", "", "I will not be spoken to like that. Ask your questions politely, or leave me alone."]
- name: "Clara Voss"
  role: "a botanist on a space station"
  manner: "Precise and quiet."
  player: "Marshal Ito"
  talk:
    - ["do you like pizza", chat, "warm and confiding", "", "Let us leave that for another time, Marshal. What would you like to know about the case?"]
    - ["ur stupid", chat, "defensive, sharp", "", "I will not be spoken to like that. Ask your questions politely, or leave me alone."]
    - ["Goodbye.", chat, "calm", "", "Goodbye for now, Marshal. Take care, and I hope you find the truth soon."]
    - ["how are yuo", chat, "calm", "", "I am well enough, thank you for asking, Marshal. What would you like to know?"]
- name: "Dev Rao"
  role: "a software founder"
  manner: "Quick and restless."
  player: "Detective Shaw"
  talk:
    - ["you suck", chat, "composed", "", "There is no need to speak to me like that. Please ask your questions politely."]
    - ["later", chat, "defensive, sharp", "", "Very well, goodbye, Detective. I hope that all of this will be over soon."]
    - ["asdfghjkl", chat, "calm", "", "Let us leave that for another time, Detective. What would you like to know about the case?"]
    - ["how are you doing", chat, "wary and guarded", "", "I have had better days, Detective, but I will manage. What do you want to know?"]
- name: "Edith Crane"
  role: "a village organist"
  manner: "Timid and proper."
  player: "Constable Webb"
  talk:
    - ["Don't be so rude.", chat, "composed", "", "There is no need to speak to me like that, Constable. Please ask your questions politely."]
    - ["cya", chat, "calm", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["banana banana lol", chat, "warm and confiding", "", "Let us leave that for another time. What would you like to know about the case?"]
    - ["Are you all right?", chat, "shaken", "", "I have had better days, but I will manage. What do you want to know?"]
- name: "Felix Marr"
  role: "a stage magician"
  manner: "Showy and vain."
  player: "Inspector Boyd"
  talk:
    - ["Could I have a word, Felix?", chat, "calm", "", "Of course, please go right ahead. Tell me what you would like to know."]
    - ["take care", chat, "defensive, sharp", "", "Very well, goodbye. I hope that all of this will be over soon."]
    - ["You should be ashamed of yourself.", chat, "composed", "", "There is no need to speak to me like that, Inspector. Please ask your questions politely."]
    - ["hows it going", chat, "calm", "", "I am well enough, thank you for asking. What would you like to know?"]
- name: "Greta Holm"
  role: "a ski instructor"
  manner: "Blunt and hearty."
  player: "Sergeant Aas"
  talk:
    - ["see you later", chat, "composed", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["quit whining", chat, "composed", "", "There is no need to speak to me like that. Please ask your questions politely."]
    - ["everything okay with you?", chat, "composed", "", "I am well enough, thank you for asking. What would you like to know?"]
    - ["can we talk", chat, "calm", "", "Of course, Sergeant, please go right ahead. Tell me what you would like to know."]
- name: "Hank Dolan"
  role: "a saloon keeper, 1881"
  manner: "Gruff and slow."
  player: "Sheriff Cobb"
  talk:
    - ["You're pathetic.", chat, "calm", "", "There is no need to speak to me like that. Please ask your questions politely."]
    - ["You look lovely.", chat, "defensive, sharp", "", "This is hardly the time for compliments. What do you want to know?"]
    - ["Are you keeping well, Hank?", chat, "calm", "", "I am well enough, thank you for asking, Sheriff. What would you like to know?"]
    - ["Do you mind if I take notes?", chat, "defensive, sharp", "", "If you must, then go ahead. I would like to get this over with."]
- name: "Iris Tan"
  role: "a hotel manager in Singapore"
  manner: "Polished and cool."
  player: "Inspector Lim"
  talk:
    - ["got a minute iris?", chat, "calm", "", "Of course, please go right ahead. Tell me what you would like to know."]
    - ["I shouldn't have said that.", chat, "wary and guarded", "", "Very well, I accept your apology. Let us get on with the questions."]
    - ["how are you feeling today", chat, "warm and confiding", "", "I am well enough, thank you for asking. What would you like to know?"]
    - ["love the outfit iris", chat, "calm", "", "That is kind of you to say. Now, what would you like to know?"]
- name: "Jonas Pell"
  role: "a lighthouse keeper"
  manner: "Gloomy and spare."
  player: "Constable Reed"
  talk:
    - ["my bad", chat, "composed", "", "That is all right, there is no harm done. Let us carry on."]
    - ["ok if i smoke", chat, "shaken", "", "If you must, then go ahead. I would like to get this over with."]
    - ["you ok?", chat, "warm and confiding", "", "I am well enough, thank you for asking. What would you like to know?"]
    - ["you seem like a good person", chat, "calm", "", "That is kind of you to say. Now, what would you like to know?"]
- name: "Kitty Lane"
  role: "a chorus girl, 1926"
  manner: "Bright and flippant."
  player: "Lieutenant Burke"
  talk:
    - ["How are you holding up, Kitty?", chat, "warm and confiding", "", "I am well enough, thank you for asking. What would you like to know?"]
    - ["sry", chat, "composed", "", "That is all right, there is no harm done. Let us carry on."]
    - ["Mind if I sit?", chat, "calm", "", "Of course, please go right ahead. Tell me what you would like to know."]
    - ["you're very clever", chat, "composed", "", "That is kind of you to say. Now, what would you like to know?"]
- name: "Luca Ferri"
  role: "a gondolier"
  manner: "Talkative and warm."
  player: "Inspector Neri"
  talk:
    - ["ur awesome", chat, "warm and confiding", "", "That is kind of you to say. Now, what would you like to know?"]
    - ["May I come in?", chat, "composed", "", "Of course, please go right ahead. Tell me what you would like to know."]
    - ["i apologize luca, i was too harsh", chat, "calm", "", "That is all right, there is no harm done. Let us carry on."]
    - ["how r u", chat, "wary and guarded", "", "I have had better days, but I will manage. What do you want to know?"]
- name: "Mabel Stroud"
  role: "a boarding-house landlady"
  manner: "Nosy and chatty."
  player: "Sergeant Frost"
  talk:
    - ["can i ask you a few questions", chat, "composed", "", "Of course, please go right ahead. Tell me what you would like to know."]
    - ["Forgive me.", chat, "defensive, sharp", "", "Very well, I accept your apology. Let us get on with the questions."]
    - ["hi, how are you?", chat, "calm", "", "I am well enough, thank you for asking. What would you like to know?"]
    - ["You have a kind face.", chat, "shaken", "", "This is hardly the time for compliments. What do you want to know?"]
- name: "Nils Berg"
  role: "a trawler engineer"
  manner: "Stolid and plain."
  player: "Inspector Dahl"
  talk:
    - ["You have excellent taste.", chat, "calm", "", "That is kind of you to say. Now, what would you like to know?"]
    - ["sorry, that was rude of me", chat, "calm", "", "That is all right, there is no harm done. Let us carry on."]
    - ["ok thanks", chat, "shaken", "", "There is no need to thank me, Inspector. I only want this to be over."]
    - ["How have you been?", chat, "composed", "", "I am well enough, thank you for asking, Inspector. What would you like to know?"]
- name: "Olive Hart"
  role: "a night nurse"
  manner: "Gentle but tired."
  player: "Detective Cole"
  talk:
    - ["How are you?", chat, "composed", "", "I am well enough, thank you for asking. What would you like to know?"]
    - ["That's very helpful, thanks.", chat, "warm and confiding", "", "You are welcome. I am glad to help in any way I can."]
    - ["I didn't mean to upset you, Olive.", chat, "warm and confiding", "", "That is all right, Detective, there is no harm done. Let us carry on."]
    - ["What a charming smile.", chat, "defensive, sharp", "", "This is hardly the time for compliments. What do you want to know?"]
- name: "Pablo Ruiz"
  role: "a vineyard foreman"
  manner: "Proud and direct."
  player: "Sergeant Vega"
  talk:
    - ["u alright", chat, "shaken", "", "I have had better days, but I will manage. What do you want to know?"]
    - ["I like you, Pablo.", chat, "composed", "", "That is kind of you to say. Now, what would you like to know?"]
    - ["thanks", chat, "calm", "", "You are welcome, Sergeant. I am glad to help in any way I can."]
    - ["Sorry.", chat, "wary and guarded", "", "Very well, I accept your apology. Let us get on with the questions."]
- name: "Queenie Moss"
  role: "a fairground fortune teller"
  manner: "Sly and theatrical."
  player: "Constable Gray"
  talk:
    - ["My deepest sympathies, Queenie.", chat, "warm and confiding", "", "Thank you for your sympathy. It is a sad business, and I will help if I can."]
    - ["much obliged", chat, "calm", "", "You are welcome. I am glad to help in any way I can."]
    - ["nice coat", chat, "calm", "", "That is kind of you to say. Now, what would you like to know?"]
    - ["I apologise.", chat, "composed", "", "That is all right, Constable, there is no harm done. Let us carry on."]
- name: "Rupert Ashby"
  role: "a retired diplomat"
  manner: "Pompous and smooth."
  player: "Inspector Noakes"
  talk:
    - ["Don't make me get rough.", chat, "composed", "", "There is no need for threats. Ask me a question, and I will answer it."]
    - ["it must have been a shock", chat, "calm", "", "Thank you for your sympathy, Inspector. It is a sad business, and I will help if I can."]
    - ["Thank you for being honest.", chat, "calm", "", "You are welcome. I am glad to help in any way I can."]
    - ["sorry to bother you", chat, "composed", "", "That is all right, there is no harm done. Let us carry on."]
- name: "Sana Malik"
  role: "a pharmacist"
  manner: "Exact and anxious."
  player: "Detective Ward"
  talk:
    - ["im so sorry this happened", chat, "composed", "", "Thank you for your sympathy. It is a sad business, and I will help if I can."]
    - ["Thank you.", chat, "calm", "", "You are welcome, Detective. I am glad to help in any way I can."]
    - ["morning!", chat, "calm", "", "Good morning, Detective. I am ready to talk with you. What would you like to know?"]
    - ["im gonna punch you", chat, "calm", "", "There is no need for threats. Ask me a question, and I will answer it."]
- name: "Tom Garvey"
  role: "a stable lad"
  manner: "Eager and shy."
  player: "Sergeant Quill"
  talk:
    - ["appreciate your patience", chat, "shaken", "", "There is no need to thank me. I only want this to be over."]
    - ["Good afternoon, Tom.", chat, "calm", "", "Good afternoon. I am ready to talk with you. What would you like to know?"]
    - ["I could have you locked up.", chat, "defensive, sharp", "", "Threats will get you nowhere with me. Ask your question, or leave me alone."]
    - ["condolances tom", chat, "shaken", "", "Thank you for your sympathy. It is not easy to talk about, but I will try."]
- name: "Una Blake"
  role: "a gallery owner"
  manner: "Haughty and dry."
  player: "Detective Stone"
  talk:
    - ["You'll regret this.", chat, "composed", "", "There is no need for threats. Ask me a question, and I will answer it."]
    - ["hey", chat, "composed", "", "Hello. I am ready to talk with you. What would you like to know?"]
    - ["ty", chat, "calm", "", "You are welcome. I am glad to help in any way I can."]
    - ["I'm sorry for your loss.", chat, "defensive, sharp", "", "Thank you for your sympathy, Detective. It is not easy to talk about, but I will try."]
- name: "Victor Sorel"
  role: "a Paris pastry chef"
  manner: "Fussy and excitable."
  player: "Inspector Morel"
  talk:
    - ["i'll make your life hell", chat, "defensive, sharp", "", "Threats will get you nowhere with me. Ask your question, or leave me alone."]
    - ["helo", chat, "composed", "", "Hello. I am ready to talk with you. What would you like to know?"]
    - ["great, thank u", chat, "shaken", "", "There is no need to thank me. I only want this to be over."]
    - ["my condolences", chat, "warm and confiding", "", "Thank you for your sympathy. It is a sad business, and I will help if I can."]
- name: "Wanda Kroll"
  role: "a polar station medic"
  manner: "Brisk and practical."
  player: "Officer Lund"
  talk:
    - ["talk or else", chat, "warm and confiding", "", "There is no need for threats. Ask me a question, and I will answer it."]
    - ["good evening", chat, "wary and guarded", "", "Good evening. I would like to get this over with. What do you want to know?"]
    - ["thanks a lot wanda", chat, "warm and confiding", "", "You are welcome. I am glad to help in any way I can."]
    - ["You have my sympathy.", chat, "defensive, sharp", "", "Thank you for your sympathy. It is not easy to talk about, but I will try."]
- name: "Xavier Dunne"
  role: "a jazz pianist"
  manner: "Laid back and wry."
  player: "Detective Price"
  talk:
    - ["hi", chat, "defensive, sharp", "", "Hello, Detective. I would like to get this over with. What do you want to know?"]
    - ["thank you for your help", chat, "calm", "", "You are welcome. I am glad to help in any way I can."]
    - ["So sorry about the death, Xavier.", chat, "composed", "", "Thank you for your sympathy. It is a sad business, and I will help if I can."]
    - ["Watch your back, Xavier.", chat, "calm", "", "There is no need for threats. Ask me a question, and I will answer it."]
- name: "Yuki Mori"
  role: "an innkeeper in Kyoto"
  manner: "Formal and reserved."
  player: "Inspector Sato"
  talk:
    - ["good morning yuki", chat, "calm", "", "Good morning, Inspector. I am ready to talk with you. What would you like to know?"]
    - ["many thanks, Yuki", chat, "calm", "", "You are welcome, Inspector. I am glad to help in any way I can."]
    - ["that must be awful for you", chat, "composed", "", "Thank you for your sympathy, Inspector. It is a sad business, and I will help if I can."]
    - ["i will ruin you yuki", chat, "warm and confiding", "", "There is no need for threats. Ask me a question, and I will answer it."]
- name: "Zeke Tuttle"
  role: "a petrol station owner"
  manner: "Folksy and rambling."
  player: "Deputy Ames"
  talk:
    - ["Thanks, Zeke.", chat, "warm and confiding", "", "You are welcome, Deputy. I am glad to help in any way I can."]
    - ["hi zeke", chat, "composed", "", "Hello. I am ready to talk with you. What would you like to know?"]
    - ["Easy now. There's no hurry.", chat, "wary and guarded", "", "I am trying to stay calm. Give me a moment, and then go on."]
    - ["My heart goes out to you.", chat, "warm and confiding", "", "Thank you for your sympathy. It is a sad business, and I will help if I can."]
- name: "Agnes Thorn"
  role: "an abbey herbalist, 1320"
  manner: "Serene and watchful."
  player: "Bailiff Odo"
  talk:
    - ["cheers", chat, "wary and guarded", "", "There is no need to thank me, Bailiff. I only want this to be over."]
    - ["take your time", chat, "calm", "", "Thank you, that helps. I am ready to go on whenever you are."]
    - ["yo", chat, "wary and guarded", "", "Hello. I would like to get this over with. What do you want to know?"]
    - ["This must be hard for you.", chat, "calm", "", "Thank you for your sympathy, Bailiff. It is a sad business, and I will help if I can."]
- name: "Basil Wren"
  role: "a college librarian"
  manner: "Pedantic and mild."
  player: "Inspector Lowe"
  talk:
    - ["thx", chat, "calm", "", "You are welcome. I am glad to help in any way I can."]
    - ["What a terrible thing to go through.", chat, "defensive, sharp", "", "Thank you for your sympathy. It is not easy to talk about, but I will try."]
    - ["Hello, Basil.", chat, "calm", "", "Hello. I am ready to talk with you. What would you like to know?"]
    - ["dont be nervus", chat, "calm", "", "Thank you, that helps. I am ready to go on whenever you are."]
- name: "Cora Diaz"
  role: "a film stunt driver"
  manner: "Cocky and frank."
  player: "Detective Kane"
  talk:
    - ["Take a deep breath.", chat, "calm", "", "Thank you, that helps. I am ready to go on whenever you are."]
    - ["hiya", chat, "wary and guarded", "", "Hello. I would like to get this over with. What do you want to know?"]
    - ["thnak you", chat, "wary and guarded", "", "There is no need to thank me. I only want this to be over."]
    - ["i know this is painful", chat, "composed", "", "Thank you for your sympathy, Detective. It is a sad business, and I will help if I can."]
- name: "Dmitri Orlov"
  role: "a chess master"
  manner: "Cold and patient."
  player: "Inspector Falk"
  talk:
    - ["sorry for ur loss", chat, "calm", "", "Thank you for your sympathy. It is a sad business, and I will help if I can."]
    - ["I'm grateful to you.", chat, "composed", "", "You are welcome. I am glad to help in any way I can."]
    - ["dont worry", chat, "defensive, sharp", "", "I am trying to stay calm. Give me a moment, and then go on."]
    - ["Hi!", chat, "calm", "", "Hello. I am ready to talk with you. What would you like to know?"]
- name: "Elsa Brandt"
  role: "an airship stewardess"
  manner: "Cheerful and neat."
  player: "Captain Weiss"
  talk:
    - ["You're safe here.", chat, "calm", "", "Thank you, that helps. I am ready to go on whenever you are."]
    - ["I appreciate it.", chat, "calm", "", "You are welcome. I am glad to help in any way I can."]
    - ["Good morning.", chat, "calm", "", "Good morning. I am ready to talk with you. What would you like to know?"]
    - ["We're done here.", chat, "wary and guarded", "", "Very well, goodbye. I hope that all of this will be over soon."]
- name: "Femi Ade"
  role: "a radio presenter"
  manner: "Genial and fluent."
  player: "Inspector Eze"
  talk:
    - ["Calm down.", chat, "calm", "", "Thank you, that helps. I am ready to go on whenever you are."]
    - ["awful wether huh", chat, "wary and guarded", "", "I had hardly noticed, with all that has happened. What do you want to know?"]
    - ["Greetings.", chat, "composed", "", "Hello. I am ready to talk with you. What would you like to know?"]
    - ["We'll talk again soon.", chat, "composed", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
- name: "Gwen Parry"
  role: "a sheep farmer"
  manner: "Curt and stubborn."
  player: "Sergeant Rees"
  talk:
    - ["That's all for now.", chat, "calm", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["Nice weather today.", chat, "composed", "", "I had hardly noticed, with all that has happened. What would you like to know?"]
    - ["afternoon", chat, "calm", "", "Good afternoon. I am ready to talk with you. What would you like to know?"]
    - ["chill, its fine", chat, "composed", "", "Thank you, Sergeant, that helps. I am ready to go on whenever you are."]
- name: "Hugo Platt"
  role: "a bank clerk"
  manner: "Nervous and fidgety."
  player: "Inspector Marsh"
  talk:
    - ["Good evening to you.", chat, "warm and confiding", "", "Good evening. I am ready to talk with you. What would you like to know?"]
    - ["relax", chat, "calm", "", "Thank you, that helps. I am ready to go on whenever you are."]
    - ["What a lovely room.", chat, "calm", "", "I had hardly noticed, with all that has happened. What would you like to know?"]
    - ["bye hugo", chat, "calm", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
- name: "Ida Rook"
  role: "a castle alchemist"
  manner: "Dreamy and odd."
  player: "Warden Bram"
  talk:
    - ["no rush ida", chat, "composed", "", "Thank you, that helps. I am ready to go on whenever you are."]
    - ["Hello? Anyone in?", chat, "shaken", "", "Hello. I would like to get this over with. What do you want to know?"]
    - ["looks like rain", chat, "calm", "", "I had hardly noticed, with all that has happened. What would you like to know?"]
    - ["i have to go now", chat, "composed", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
- name: "Jack Mercer"
  role: "a cruise ship purser"
  manner: "Charming and glib."
  player: "Officer Bell"
  talk:
    - ["cold in here isnt it", chat, "calm", "", "I had hardly noticed, with all that has happened. What would you like to know?"]
    - ["goodby", chat, "defensive, sharp", "", "Very well, goodbye. I hope that all of this will be over soon."]
    - ["Evening, Jack.", chat, "defensive, sharp", "", "Good evening, Officer. I would like to get this over with. What do you want to know?"]
    - ["calm down, take your time", chat, "shaken", "", "I am trying to stay calm. Give me a moment, and then go on."]
- name: "Lena Novak"
  role: "a ballet teacher"
  manner: "Stern and elegant."
  player: "Inspector Kral"
  talk:
    - ["gotta go", chat, "calm", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["you can trust me", chat, "calm", "", "Thank you, that helps. I am ready to go on whenever you are."]
    - ["Bit stuffy in here, Lena.", chat, "shaken", "", "I had hardly noticed, with all that has happened. What do you want to know?"]
    - ["hello there", chat, "defensive, sharp", "", "Hello, Inspector. I would like to get this over with. What do you want to know?"]
- name: "Milo Grant"
  role: "a student barista"
  manner: "Casual and jumpy."
  player: "Detective Park"
  talk:
    - ["hey there", chat, "warm and confiding", "", "Hello. I am ready to talk with you. What would you like to know?"]
    - ["pleased to meet you, Milo", chat, "composed", "", "It is good to meet you too. What would you like to know?"]
    - ["ill be back later", chat, "calm", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["I'm only here to help.", chat, "warm and confiding", "", "Thank you, that helps. I am ready to go on whenever you are."]
- name: "Nora Quinn"
  role: "a newspaper editor"
  manner: "Sharp and impatient."
  player: "Lieutenant Ross"
  talk:
    - ["Farewell, Nora.", chat, "wary and guarded", "", "Very well, goodbye, Lieutenant. I hope that all of this will be over soon."]
    - ["Nice to meet you.", chat, "calm", "", "It is good to meet you too. What would you like to know?"]
    - ["howdy", chat, "calm", "", "Hello. I am ready to talk with you. What would you like to know?"]
    - ["It's okay, Nora.", chat, "shaken", "", "I am trying to stay calm. Give me a moment, and then go on."]
- name: "Omar Said"
  role: "a foreman at a desert dig"
  manner: "Dignified and measured."
  player: "Inspector Fahmy"
  talk:
    - ["good day", chat, "composed", "", "Good day. I am ready to talk with you. What would you like to know?"]
    - ["thanks, bye", chat, "composed", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["You're an idiot.", chat, "shaken", "", "I will not be spoken to like that. Ask your questions politely, or leave me alone."]
    - ["How do you do? I'm leading the inquiry.", chat, "composed", "", "It is good to meet you too. What would you like to know?"]
- name: "Pearl Dubois"
  role: "a New Orleans heiress"
  manner: "Languid and gracious."
  player: "Detective Roy"
  talk:
    - ["A pleasure to meet you, Pearl.", chat, "calm", "", "It is good to meet you too. What would you like to know?"]
    - ["Good night, Pearl.", chat, "wary and guarded", "", "Very well, goodbye. I hope that all of this will be over soon."]
    - ["What a fool you are.", chat, "calm", "", "There is no need to speak to me like that. Please ask your questions politely."]
    - ["hello", chat, "calm", "", "Hello, Detective. I am ready to talk with you. What would you like to know?"]
- name: "Ravi Sen"
  role: "a tea estate clerk"
  manner: "Earnest and obliging."
  player: "Inspector Bose"
  talk:
    - ["Watch your tone, Ravi.", chat, "calm", "", "There is no need to speak to me like that, Inspector. Please ask your questions politely."]
    - ["im the detective, nice to meet ya", chat, "shaken", "", "I wish we had met on a better day. What do you want to know?"]
    - ["ok thats it, see ya", chat, "calm", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["heyy ravi", chat, "composed", "", "Hello. I am ready to talk with you. What would you like to know?"]
- name: "Stella Kemp"
  role: "a Mars colony mechanic"
  manner: "Sardonic and tough."
  player: "Marshal Okoro"
  talk:
    - ["What's your favourite colour, Stella?", chat, "shaken", "", "This is hardly the time for that. Please keep to your questions about the case."]
    - ["Have a good day.", chat, "shaken", "", "Very well, goodbye. I hope that all of this will be over soon."]
    - ["shut up", chat, "calm", "", "There is no need to speak to me like that, Marshal. Please ask your questions politely."]
    - ["glad to make your aquaintance", chat, "defensive, sharp", "", "I wish we had met on a better day, Marshal. What do you want to know?"]
- name: "Theo Banks"
  role: "an auctioneer"
  manner: "Jovial and loud."
  player: "Sergeant Mills"
  talk:
    - ["what do you do for fun", chat, "warm and confiding", "", "Let us leave that for another time. What would you like to know about the case?"]
    - ["i dont like you theo", chat, "calm", "", "There is no need to speak to me like that. Please ask your questions politely."]
    - ["I'll be back.", chat, "composed", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["nice to meet u", chat, "composed", "", "It is good to meet you too. What would you like to know?"]
- name: "Vera Lisle"
  role: "a spa receptionist"
  manner: "Soft-spoken and wary."
  player: "Detective Nash"
  talk:
    - ["blah blah blorp", chat, "warm and confiding", "", "Let us leave that for another time. What would you like to know about the case?"]
    - ["good to finally meet you", chat, "warm and confiding", "", "It is good to meet you too. What would you like to know?"]
    - ["bye", chat, "warm and confiding", "", "Goodbye for now. Take care, and I hope you find the truth soon."]
    - ["moron", chat, "defensive, sharp", "", "I will not be spoken to like that. Ask your questions politely, or leave me alone."]
