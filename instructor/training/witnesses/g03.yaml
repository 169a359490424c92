name: "Angus Moncur"
role: "ship's surgeon"
public:
  101: "My name is Angus Moncur. I am the ship's surgeon."
  102: "I am 52 years old."
  103: "Celia Voyle is the victim's ward."
  104: "Peter Quill is the wireless operator."
  105: "Mr Dacosta is a gem dealer."
  106: "Celia Voyle: A sunburnt, defiant girl of twenty."
  107: "Mr Dacosta: A soft-spoken man with a ring on every other finger."
  108: "The liner Coromandel is three days out of Aden, in a flat calm and stifling heat."
  109: "A deckhand found Colonel Hext dead in a deck chair at five this morning. He had been poisoned with morphine."
  110: "The Colonel, sixty-eight, was retiring to Devon after thirty years growing tea in Ceylon."
  111: "Miss Voyle, Quill, Dacosta and the surgeon were the only people on the boat deck last night."
facts:
  1: "I have been at sea twelve years. I had a practice in Perth until a patient's family asked awkward questions about my arithmetic."
  2: "My wife Jean lives in Dundee with our twin boys. We find that six thousand miles suits the marriage."
  3: "I first met the Colonel at Colombo, when he boarded. I treated his gout and he treated me as a waiter."
  4: "From 7:30 to 9 I sat at the captain's table, dressed as Neptune for the fancy-dress ball."
  5: "From nine until ten I was below, stitching a stoker's scalp. The second engineer held the lamp."
  6: "I last saw the Colonel at a quarter past ten, by the rail. He asked whether a girl could marry without consent at sea; I said no."
  7: "Between half past ten and midnight I played chess with Dacosta in the smoking room. He stepped out once, for twenty minutes."
  8: "From midnight until they called me at five I lay alone in my cabin, reading Scott and then sleeping because of him."
  9: "Around one I heard a splash outside my porthole. It was something small, a bottle perhaps, and I went on reading."
  10: "On Sunday I saw Miss Voyle kissing Quill behind a lifeboat. The Colonel saw too, and swore to have him dismissed."
  11: "Miss Voyle comes into the whole estate, some forty thousand pounds. I get nothing, not even my fee."
  12: "I keep the only dispensary key on my belt. I left it in my jacket at the swimming bath yesterday, for half an hour."
  13: "Six grains of morphine are gone from my cabinet. I noticed at breakfast and told the captain directly."
  14: "The Colonel drank from his own silver flask and never shared it. It held brandy and ginger."
  15: "Miss Voyle has a hot temper and a good heart. She nursed half the steerage children through measles."
  16: "Quill is a decent lad, but weak. He would faint at a cut finger."
  17: "Dacosta is excellent company, and I would not buy a collar stud from him."
  18: "I suspect Dacosta. He sold the Colonel a sapphire that proved to be glass, and was to be handed to the police at Suez."
  19: "The Colonel made enemies as other men make conversation. His own overseer once shot at him."
  20: "I owe the barman eleven pounds, which is the only thing I have ever saved up."
questions:
  - ["What were your movements last night?", answer, [4, 5, 6, 7, 8]]
  - ["do you have an alibi", answer, [7, 8, 5, 4, 6]]
  - ["and where were you in the small hours", answer, [8, 9]]
  - ["Were you with anybody?", answer, [7, 5, 4, 8]]
  - ["last time you saw him?", answer, [6]]
  - ["What did he say to you?", answer, [6]]
  - ["what killed him", answer, [109]]
  - ["how old was the victim", answer, [110]]
  - ["Who found the Colonel?", answer, [109]]
  - ["who was around last night", answer, [111]]
  - ["who benefits", answer, [11]]
  - ["Do you get anything out of his death?", answer, [11]]
  - ["whodunnit", answer, [18]]
  - ["Did he have enemies?", answer, [19]]
  - ["what do you think of celia", answer, [15]]
  - ["Your view of Quill?", answer, [16]]
  - ["do you trust dacosta", answer, [17, 18]]
  - ["any strange noises", answer, [9]]
  - ["Have you a family?", answer, [2]]
  - ["did you know him well", answer, [3]]
  - ["tell me about your backround", answer, [1]]
  - ["Is anything missing?", answer, [13]]
  - ["Did you leave Scotland under a cloud?", answer, [1]]
  - ["is there a missus", answer, [2]]
  - ["What ailed the old man?", answer, [3]]
  - ["what costume did you wear", answer, [4]]
  - ["Did any of the crew get hurt?", answer, [5]]
  - ["was he worried about an elopement", answer, [6]]
  - ["Was the jeweller ever out of your sight?", answer, [7]]
  - ["what's your bedtime book", answer, [8]]
  - ["Was anything chucked overboard?", answer, [9]]
  - ["any shipboard romance", answer, [10]]
  - ["Was Sparks facing the sack?", answer, [10]]
  - ["how rich was he", answer, [11]]
  - ["Could someone have got at your medicines?", answer, [12, 13]]
  - ["what was his tipple", answer, [14]]
  - ["Does the ward fly off the handle?", answer, [15]]
  - ["is the radio boy squeamish", answer, [16]]
  - ["Had he been swindled?", answer, [18]]
  - ["any earlier attempt on his life", answer, [19]]
  - ["Are you in the red?", answer, [20]]
  - ["did you go for a dip", answer, [12]]
  - ["why would he?", answer, [18], ["who killed him", "Dacosta.", 18]]
  - ["when was this", answer, [9], ["hear anything", "A splash.", 9]]
  - ["what was it?", answer, [9], ["anything odd", "I heard a splash.", 9]]
  - ["did you go and look?", answer, [9], ["any noises", "A splash at one.", 9]]
  - ["for how long?", answer, [7], ["did dacosta leave", "Once.", 7]]
  - ["how did he react", answer, [10], ["did the colonel know about them", "He saw them.", 10]]
  - ["when did you notice", answer, [13], ["any drugs missing", "Morphine.", 13]]
  - ["how much", answer, [13], ["anything stolen", "Some morphine.", 13]]
  - ["and what did you answer?", answer, [6], ["what did he want", "He asked about marrying at sea.", 6]]
  - ["always?", answer, [12], ["where's the key kept", "On my belt.", 12]]
  - ["can anyone confirm that", answer, [5], ["where were you at 9:30", "Stitching a stoker.", 5]]
  - ["to whom?", answer, [20], ["any debts", "Eleven pounds.", 20]]
  - ["what was in it", answer, [14], ["what did he drink from", "A flask.", 14]]
  - ["what next?", answer, [5], ["where were you at eight", "The captain's table.", 4]]
  - ["and after the game?", answer, [8], ["where were you at eleven", "Playing chess.", 7]]
  - ["who could open it?", answer, [12], ["where did the morphine come from", "My cabinet.", 13]]
  - ["what is she like", answer, [15], ["who inherits", "Miss Voyle.", 11]]
  - ["is she seeing anyone?", answer, [10], ["opinion of celia", "A good heart.", 15]]
  - ["You're a bachelor, I take it.", correct, [2]]
  - ["You and the Colonel were boyhood friends.", correct, [3]]
  - ["the key never left you, did it", correct, [12]]
  - ["You played bridge with Quill at eleven.", correct, [7]]
  - ["So none of your drugs are missing.", correct, [13]]
  - ["This is your first voyage, isn't it?", correct, [1]]
  - ["he approved of Quill courting her", correct, [10]]
  - ["You found him in his cabin, didn't you?", correct, [109]]
  - ["what is the captain's name", unknown, []]
  - ["What happened to Celia's parents?", unknown, []]
  - ["did the colonel send any telegrams", unknown, []]
  - ["Where does Dacosta live?", unknown, []]
  - ["how many passengers are there", unknown, []]
  - ["What did Miss Voyle wear to the ball?", unknown, []]
  - ["what does quill earn", unknown, []]
  - ["Which university did you attend?", unknown, []]
  - ["was the colonel ever married", unknown, []]
  - ["Who is his executor?", unknown, []]
  - ["where was quill at two", unknown, []]
  - ["Will he be buried at sea?", unknown, []]
  - ["what number is his cabin", unknown, []]
  - ["Does Dacosta own a pistol?", unknown, []]
  - ["did he have medals", unknown, []]
  - ["Who bought the plantation?", unknown, []]
  - ["can celia swim", unknown, []]
  - ["Were you in the war?", unknown, []]
  - ["who won?", unknown, [], ["where were you at eleven", "Playing chess.", 7]]
  - ["what did he pay for it", unknown, [], ["why dacosta", "He sold a false sapphire.", 18]]
  - ["how old are they", unknown, [], ["children?", "Twin boys.", 2]]
  - ["how did he cut it?", unknown, [], ["where were you at 9:30", "Stitching a stoker's scalp.", 5]]
