- name: "Ambrose Keel"
  role: "the guard on a night express"
  manner: "Punctual and official."
  player: "Inspector Dace"
  talk:
    - ["Well, what have we got?", overview, "composed", "A wine merchant was stabbed in the luggage van between York and Darlington.", "Between York and Darlington, Inspector, a wine merchant was stabbed in the luggage van. What would you like to know?"]
    - ["When did you check the tickets?", answer, "calm", "I checked the tickets just after Peterborough. There were nine passengers in first class at that time.", "Just after Peterborough, Inspector. That's when I checked them. At that time there were nine passengers in first class."]
    - ["who pulled the cord", answer, "composed", "A young clergyman pulled the cord at 12:38.", "A young clergyman, Inspector. At 12:38 he pulled it. I hope that is of some use to you."]
    - ["Look at this: A luggage label.", answer, "calm", "I loaded a black trunk at King's Cross. I needed two porters because it was so heavy.", "At King's Cross I loaded a black trunk, Inspector. Because it was so heavy, I needed two porters."]
    - ["Could anyone have jumped off?", answer, "politely firm", "The train never dropped below fifty miles an hour before Thirsk.", "Before Thirsk, Inspector, it never dropped below fifty miles an hour. I should like that to be quite clear."]
    - ["You left the van unlocked.", correct, "indignant", "I locked the van before I went for my tea.", "No, Inspector. Before I went for my tea, I locked it. I'll thank you to get that right."]
    - ["Where was the widow travelling to?", unknown, "composed", "", "I don't know where the widow was travelling to, Inspector. I am sorry I can't be of more use."]
    - ["Nasty business, this.", chat, "weary", "", "It is indeed, Inspector, and I am very tired. What do you need to ask me?"]
- name: "Consuelo Ibarra"
  role: "the owner of an olive farm"
  manner: "Stern and proud."
  player: "Sergeant Molina"
  talk:
    - ["How many pickers did you hire?", answer, "haughty", "I hired twenty-six pickers for the November harvest.", "Twenty-six, Sergeant. That's how many I hired for the November harvest. I trust you can remember that much."]
    - ["who is Rafael", answer, "icy, clipped", "Rafael is my late husband's son. He has not set foot in my house since the funeral.", "My late husband's son, Sergeant. Since the funeral he hasn't set foot in my house. I trust that is clear enough."]
    - ["Where were you on Sunday?", answer, "composed", "I was at the convent from noon until vespers on Sunday. My driver waited outside the whole afternoon.", "At the convent, Sergeant. On Sunday I was there from noon until vespers. The whole afternoon my driver waited outside."]
    - ["Did you quarrel with your neighbour?", answer, "bitter", "My neighbour dammed the stream in the driest week of July.", "In the driest week of July, Sergeant, my neighbour dammed the stream. It makes me bitter just to say it."]
    - ["You agreed to sell the mill.", correct, "defiant", "I refused to sell the mill on three occasions.", "No, Sergeant. On three occasions I refused to sell it. You may think what you like of me."]
    - ["Who poisoned the well?", unknown, "icy, clipped", "", "I don't know who poisoned the well, if anyone did. I trust that is clear enough, Sergeant."]
    - ["The boundary stones were moved. By you.", admit, "defiant", "I moved the boundary stones one night in March. That land was ours before the war.", "It's true, Sergeant. One night in March I moved them. Before the war that land was ours. Think what you like of me."]
    - ["You had your foreman killed.", deny, "defiant", "", "I did not have my foreman killed, Sergeant. You may think what you like of me."]
- name: "Tobias Wren"
  role: "a midshipman on a frigate"
  manner: "Keen and respectful."
  player: "Captain Aylmer"
  talk:
    - ["When did you come on watch?", answer, "eager", "I came on watch at four in the morning. I heaved the log a few minutes later.", "At four in the morning, Captain. That's when I came on. A few minutes later I heaved the log. Do ask me more!"]
    - ["who went into the magazine", answer, "nervous", "The gunner's mate went into the magazine without a lantern.", "The gunner's mate, Captain. He went in there without a lantern. Please don't look at me like that."]
    - ["What did you see from the masthead?", answer, "eager", "I saw a French sail from the masthead at first light.", "A French sail, Captain. At first light I saw it from there. Oh, do ask me something else!"]
    - ["Was the lieutenant liked?", answer, "uneasy", "The lieutenant had five men flogged off Ushant. He stopped the grog for a week afterwards.", "Off Ushant he had five men flogged, Captain. For a week afterwards he stopped the grog. I don't like this at all."]
    - ["Why?", answer, "shy", "I went below because my coat was soaked through.", "Because my coat was soaked through, Captain. That's why I went below. I hope it's all right to say so."]
    - ["That is your dirk, is it not?", correct, "frightened, stammering", "I lost my dirk overboard at Gibraltar. I have not carried one since that day.", "No, Captain. At Gibraltar I lost mine overboard. Since that day I haven't carried one. P-please, I am so frightened."]
    - ["Who is talking of mutiny?", unknown, "frightened, stammering", "", "I don't know who is talking of mutiny, if anyone is. P-please, I am trying my best, Captain."]
    - ["At ease, lad.", chat, "eager", "", "Thank you, Captain! I am very keen to help. What would you like to ask me first?"]
- name: "Philippa Strang"
  role: "a botanist on a jungle expedition"
  manner: "Brisk and scholarly."
  player: "Commissioner Alves"
  talk:
    - ["Where do you keep the curare?", answer, "composed", "I keep the curare in a tin under my cot. The seal was unbroken on Wednesday night.", "In a tin under my cot, Commissioner. That's where I keep it. On Wednesday night the seal was unbroken."]
    - ["how fast does it work", answer, "grand, lecturing", "Curare stops a man's breathing in about ten minutes.", "In about ten minutes, Commissioner, it stops a man's breathing. I do hope you are following me closely."]
    - ["Who took the second canoe?", answer, "impatient", "Mr Bellamy took the second canoe before breakfast. He came back on foot late in the evening.", "Mr Bellamy, Commissioner. Before breakfast he took it. Late in the evening he came back on foot. Now do hurry up."]
    - ["Did you sleep well?", answer, "weary", "I was awake with a fever from midnight until dawn.", "From midnight until dawn, Commissioner, I was awake with a fever. Forgive me, I am very tired now."]
    - ["What did he write in his diary?", unknown, "impatient", "", "I have no idea what he wrote in any diary, Commissioner. Now do hurry up with your questions."]
    - ["who has the compass", unknown, "weary", "", "I don't know who has the compass, Commissioner. Forgive me, I am very tired just now."]
    - ["These notes aren't yours.", admit, "defeated", "I copied Dr Moss's notes while he was ill. I sent them to London under my own name.", "Very well, Commissioner. While he was ill, I copied Dr Moss's notes. Under my own name I sent them to London."]
    - ["You're wasting my time.", chat, "icy, clipped", "", "Then let us be brief, Commissioner. What exactly is it that you wish to ask me?"]
- name: "Remy Boudreaux"
  role: "a hotel bartender"
  manner: "Friendly and unhurried."
  player: "Detective Shaw"
  talk:
    - ["What did the senator order?", answer, "brisk and chatty", "The senator ordered two whiskey sours at about 9:30. He left the second one on the bar.", "Two whiskey sours, Detective. At about 9:30 he ordered them. He left the second on the bar. What else can I tell you?"]
    - ["when did you close up", answer, "calm", "I closed the bar at a quarter to two.", "At a quarter to two, Detective. That's when I closed the bar. Do ask if you need anything more."]
    - ["Was he meeting someone?", answer, "confiding", "I saw a red-haired woman by the piano around ten. She looked at her watch every few minutes.", "Around ten I saw a red-haired woman by the piano, Detective. Every few minutes she looked at her watch."]
    - ["Look at this: A matchbook.", answer, "cheerful", "The hotel stopped giving out those matchbooks five years ago.", "Five years ago, Detective, the hotel stopped giving those out. I'm always glad to be of help to you."]
    - ["You carried the drink upstairs yourself.", correct, "politely firm", "I sent the drink upstairs with Louis because the bar was busy.", "No, Detective. Because the bar was busy, I sent it upstairs with Louis. I should like that to be quite clear."]
    - ["What room was she in?", unknown, "warming to you", "", "I don't know what room she was in, Detective. I do wish I could help you more."]
    - ["A reporter's been paying you.", admit, "sheepish", "I took twenty dollars from a reporter every Friday night.", "All right, Detective. Every Friday night I took twenty dollars from a reporter. I feel a proper fool now."]
    - ["you spiked his drink", deny, "calm", "", "I did not spike his drink, Detective. You are welcome to ask me anything else you like."]
- name: "Jenifer Trewin"
  role: "an ore dresser at a tin mine"
  manner: "Tough and outspoken."
  player: "Justice Carlyon"
  talk:
    - ["Who rang the mine bell?", answer, "gruff", "My brother Jory rang the mine bell when the pump stopped.", "My brother Jory, sir. When the pump stopped, he rang it. Now, is that all you wanted from me?"]
    - ["how long have you worked here", answer, "weary", "I have worked here since I was ten. I break ore for eleven hours every day.", "Since I was ten, sir. That's how long I've worked here. For eleven hours every day I break ore. I am very tired."]
    - ["Did you see the mine captain?", answer, "guarded", "I passed the mine captain on the cliff path at sunset. He did not speak when I greeted him.", "At sunset I passed him on the cliff path, sir. When I greeted him, he didn't speak. That's all I care to say."]
    - ["Why are the men angry?", answer, "bitter", "The men are angry because the owners cut their pay.", "Because the owners cut their pay, sir. That's why they're angry. It makes me bitter just to say it."]
    - ["Was the ladder safe?", answer, "sad", "My father fell from that ladder three years ago.", "Three years ago, sir, my father fell from it. Forgive me, this is very hard to talk about."]
    - ["You were at the alehouse.", correct, "indignant", "I was at chapel from seven until nine. I have never tasted ale in all my life.", "No, sir. From seven until nine I was at chapel. In all my life I've never tasted ale. Kindly get that right."]
    - ["Who bought the gunpowder?", unknown, "gruff", "", "I can't tell you who bought any gunpowder, sir. Now, is that all you wanted from me?"]
    - ["Good day to you.", chat, "guarded", "", "Good day, sir. I suppose you have questions. What is it you want to know from me?"]
- name: "Horace Nibley"
  role: "a stage doorkeeper"
  manner: "Elderly and rambling."
  player: "Inspector Fay"
  talk:
    - ["whats the trouble", overview, "uneasy", "The conjuror was found dead inside his own cabinet after the matinee.", "After the matinee, Inspector, the conjuror was found dead inside his own cabinet. What would you like to know?"]
    - ["Who came in by the stage door?", answer, "brisk and chatty", "A florist's boy came in by the stage door at three. He left again within five minutes.", "A florist's boy, Inspector. At three he came in that way. Within five minutes he left again. What else can I tell you?"]
    - ["Did you leave your post?", answer, "sheepish", "I went out for tobacco just before the second bell.", "Just before the second bell, Inspector, I went out for tobacco. I feel a proper fool now, I must say."]
    - ["How long did you know him?", answer, "wistful", "I knew him for thirty-one years. He gave me a goose every single Christmas.", "For thirty-one years, Inspector. That's how long I knew him. Every single Christmas he gave me a goose. It makes me a little sad."]
    - ["where are the keys kept", answer, "calm", "The keys are kept on a board behind my chair.", "On a board behind my chair, Inspector. That's where they're kept. Do ask if you need anything more."]
    - ["His assistant is his wife, I take it.", correct, "amused", "His assistant is his niece, and his wife lives in Margate.", "No, Inspector. His wife lives in Margate, and his assistant is his niece. Oh dear, you do make me laugh."]
    - ["How does the cabinet trick work?", unknown, "amused", "", "I have no idea how the cabinet trick works, Inspector. Oh dear, you do make me laugh."]
    - ["Who was he writing to?", unknown, "sad", "", "I couldn't say who he was writing to, if anyone. This is hard to talk about, Inspector."]
- name: "Anouk Verbeek"
  role: "a circus bareback rider"
  manner: "Fiery and quick-tempered."
  player: "Inspector Maes"
  talk:
    - ["When did you feed the horses?", answer, "impatient", "I fed the horses at a quarter past six. The grey mare was sweating when I came in.", "At a quarter past six, Inspector. That's when I fed them. When I came in, the grey mare was sweating."]
    - ["who gave you that bracelet", answer, "defiant", "Count Lazlo gave me this bracelet on my birthday.", "Count Lazlo, Inspector. On my birthday he gave it to me. You may think what you like of me."]
    - ["Look at this: A cut saddle girth.", answer, "angry", "I bought that girth in Ghent a month ago. It was perfectly sound at the afternoon practice.", "A month ago I bought it in Ghent, Inspector. At the afternoon practice it was perfectly sound. Don't you dare doubt me."]
    - ["Where does the circus go next?", answer, "bored", "The circus goes to Antwerp at the end of the week.", "To Antwerp, Inspector. At the end of the week it goes there. Is this going to take much longer?"]
    - ["Pieter broke off your engagement.", correct, "angry", "I broke off the engagement because Pieter gambled. I returned his ring the very next morning.", "No, Inspector. Because he gambled, I broke it off. The very next morning I returned his ring. Don't you dare say otherwise."]
    - ["Why did the groom run off?", unknown, "angry", "", "I don't know why the groom would run off, Inspector. Don't you dare ask me that again."]
    - ["You were in his wagon. Admit it.", admit, "defiant", "I searched his wagon while he was in the ring.", "It's true, Inspector. While he was in the ring, I searched it. You may think what you like of me."]
    - ["Please calm down.", chat, "impatient", "", "I am as calm as I intend to be, Inspector. Now, what is your next question?"]
- name: "Eamon Devaney"
  role: "a relief lighthouse keeper"
  manner: "Soft-spoken and thoughtful."
  player: "Superintendent Roe"
  talk:
    - ["Why were you sent out here?", answer, "calm", "I was sent out because Keeper Walsh broke his leg. I arrived on the twelfth of January.", "Because Keeper Walsh broke his leg, Superintendent. That's why I was sent out. On the twelfth of January I arrived."]
    - ["did you use the radio", answer, "composed", "I called the coastguard on the radio at 4:25.", "At 4:25, Superintendent, I called the coastguard on it. I hope that is of some use to you."]
    - ["What woke you?", answer, "uneasy", "A crash on the stairs woke me some time before dawn. I could not get out because my door was jammed.", "A crash on the stairs, Superintendent. Some time before dawn it woke me. Because my door was jammed, I couldn't get out."]
    - ["Who cooks the meals?", answer, "warming to you", "Old Brennan cooks the meals every day except Sunday.", "Old Brennan, Superintendent. Every day except Sunday he cooks them. You are very easy to talk to, you know."]
    - ["Are there smugglers about?", answer, "guarded", "I saw a trawler in the cove on two nights last month.", "On two nights last month, Superintendent, I saw a trawler in the cove. That is all I care to say."]
    - ["You'd never met him before.", correct, "composed", "I served with him in the navy for three years. We lost touch after the war ended.", "You're mistaken, Superintendent. For three years I served with him in the navy. After the war ended, we lost touch."]
    - ["What was he looking for?", unknown, "uneasy", "", "I don't know what he was looking for, if anything. I don't like this at all, Superintendent."]
    - ["You threw him off the gallery.", deny, "hurt", "", "I did not throw him off the gallery, Superintendent. It hurts me to hear you say that."]
- name: "Tamsin Oyelaran"
  role: "a mechanic at an Antarctic station"
  manner: "Laconic and capable."
  player: "Marshal Keane"
  talk:
    - ["When did the generator fail?", answer, "weary", "The generator failed at 2:10 on Saturday morning. The station had no heat for ninety minutes.", "At 2:10 on Saturday morning, Marshal. That's when it failed. For ninety minutes the station had no heat. I am very tired."]
    - ["who signed out the snowmobile", answer, "calm", "Dr Ivanov signed out the snowmobile an hour before the blizzard.", "Dr Ivanov, Marshal. An hour before the blizzard he signed it out. Do ask if you need anything more."]
    - ["Was it an accident?", answer, "uneasy", "I found sugar in the fuel when I drained the tank. I had changed the filter only two days earlier.", "When I drained the tank, I found sugar in the fuel, Marshal. Only two days earlier I'd changed the filter."]
    - ["How many winters have you done?", answer, "proud", "I have done four winters at this station.", "Four winters, Marshal. That's how many I've done at this station. I am proud to tell you so."]
    - ["who wiped the door logs", unknown, "guarded", "", "I don't know who wiped the door logs, if anyone did. That is all I care to say."]
    - ["What was she working on?", unknown, "calm", "", "I couldn't say what she was working on, Marshal. Do ask if you need anything more."]
    - ["We found your still.", admit, "sheepish", "I built the still behind the workshop in April. I traded vodka for chocolate all through the winter.", "All right, Marshal. In April I built it behind the workshop. All through the winter I traded vodka for chocolate."]
    - ["Want some coffee?", chat, "warming to you", "", "That's kind of you, Marshal, and I'd love some. What else would you like to know?"]
