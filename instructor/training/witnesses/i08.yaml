name: "Nebet"
role: "temple singer"
public:
  101: "My name is Nebet. I am the temple singer."
  102: "I am 26 years old."
  103: "Khay is the granary scribe."
  104: "Userhat is the second priest."
  105: "Ipu is the embalmer."
  106: "Khay: A stooping youth who chews his reed pens."
  107: "Userhat: A shaven, gleaming man who never hurries."
  108: "The Nile flood has made an island of the temple of Sobek. The night was moonless and still."
  109: "At sunrise a water carrier found High Priest Amenmose, sixty-four, beside the sacred pool. His wine had been poisoned."
  110: "Amenmose had been Pharaoh's tutor and ruled the temple for twenty years."
  111: "Only Nebet, Khay, Userhat and Ipu remained inside the precinct after the festival."
facts:
  1: "I have sung to the crocodiles for eight years without a word of thanks. As a child I gutted fish in the market."
  2: "I divorced a boatman two summers ago for snoring and other women. My little girl lives with my mother."
  3: "The High Priest was my uncle. He got me this post and reminded me of it daily."
  4: "From six to eight I led the festival hymn in the forecourt, before four hundred people."
  5: "From eight to nine I ate with the others. Userhat poured the wine, which he usually thinks beneath him."
  6: "I last saw my uncle at nine by the pylon. He asked me to carry a letter to the vizier, and his hands were trembling."
  7: "From half past nine to eleven I restrung my harp on the roof, alone."
  8: "From eleven to one I was in the garden with Khay, who was reciting his own poems, alas."
  9: "From one until dawn I slept in the singers' dormitory, which was otherwise empty."
  10: "At midnight I heard a splash from the pool. I wanted to look, but Khay had reached the ninth verse."
  11: "Around ten I saw a boat without a lamp leave the water gate, low with sacks. I could not make out the rower."
  12: "Userhat succeeds to the office and its revenues. My uncle left me a vineyard in the Delta."
  13: "The letter is hidden in my harp case, still sealed. I do not know what it says."
  14: "Only the two priests held keys to the wine store. Singers are not trusted so far."
  15: "My blue scarab amulet disappeared at the new moon. Khay returned it yesterday, saying he found it by the granary."
  16: "Khay is a darling and a coward, and I may marry him."
  17: "I loathe Userhat. He has the crocodiles' smile without their sincerity."
  18: "Ipu is restful company, being used to people who do not answer. I like her."
  19: "I suspect Userhat. He has been selling temple grain, and my uncle counted the bins three days ago."
  20: "The mayor of Shedet never forgave my uncle for taking his canal in a lawsuit."
questions:
  - ["how did you spend the night", answer, [7, 8, 9, 5, 4]]
  - ["Where were you at ten?", answer, [7]]
  - ["anyone with you?", answer, [8]]
  - ["When was the last time you saw the High Priest?", answer, [6]]
  - ["what was your last conversation about", answer, [6]]
  - ["How did the victim die?", answer, [109]]
  - ["his age?", answer, [109]]
  - ["Who found him?", answer, [109]]
  - ["who was here at the time", answer, [111]]
  - ["Who is better off now he's dead?", answer, [12]]
  - ["were you left anything", answer, [12]]
  - ["Who do you suspect?", answer, [19]]
  - ["anyone have a grudge against him", answer, [20]]
  - ["What do you think of Khay?", answer, [16]]
  - ["do you like userhat", answer, [17, 19]]
  - ["And the embalmer, what's she like?", answer, [18]]
  - ["hear anyting", answer, [10]]
  - ["Are you married?", answer, [2, 16]]
  - ["were you related to him", answer, [3]]
  - ["Tell me about yourself.", answer, [1, 101, 2]]
  - ["see anything out of the ordinary", answer, [11, 5]]
  - ["Was he worried about something?", answer, [6]]
  - ["do you come from humble stock", answer, [1]]
  - ["Was your ex faithful?", answer, [2]]
  - ["have you a daughter", answer, [2]]
  - ["Did anyone pull strings for you?", answer, [3]]
  - ["big crowd yesterday?", answer, [4]]
  - ["Who handled his drink?", answer, [5]]
  - ["did he give you an errand", answer, [6]]
  - ["Do you play an instrument?", answer, [7]]
  - ["is the scribe literary", answer, [8]]
  - ["Any sign of smuggling?", answer, [11, 19]]
  - ["who steps into his sandals", answer, [12]]
  - ["Is somebody on the take?", answer, [19]]
  - ["was he ever in court", answer, [20]]
  - ["Mislaid any jewellery?", answer, [15]]
  - ["wedding bells ahead?", answer, [16]]
  - ["Who could get at the cellar?", answer, [14]]
  - ["any roommates", answer, [9]]
  - ["Did something fall in?", answer, [10]]
  - ["are you a landowner now", answer, [12]]
  - ["Has the scribe any backbone?", answer, [16]]
  - ["who for?", answer, [6], ["what did he ask", "That I carry a letter.", 6]]
  - ["how did he look", answer, [6], ["when did you last see him", "At nine.", 6]]
  - ["what does it say?", answer, [13], ["where's the letter", "In my harp case.", 13]]
  - ["who was in it", answer, [11], ["see anything", "A boat.", 11]]
  - ["carrying what?", answer, [11], ["did anyone leave", "A boat did.", 11]]
  - ["did you check", answer, [10], ["any sounds", "A splash.", 10]]
  - ["at what hour?", answer, [10], ["what did you hear", "A splash.", 10]]
  - ["why would he do that", answer, [19], ["who poisoned him", "Userhat.", 19]]
  - ["why?", answer, [2], ["have you a husband", "I divorced him.", 2]]
  - ["where did it turn up", answer, [15], ["lost anything", "My amulet.", 15]]
  - ["is that normal?", answer, [5], ["who poured", "Userhat.", 5]]
  - ["what for", answer, [20], ["enemies?", "The mayor never forgave him.", 20]]
  - ["doing what", answer, [8], ["where were you at midnight", "In the garden.", 8]]
  - ["where is it now?", answer, [13], ["what did he want", "A letter carried.", 6]]
  - ["and afterwards", answer, [9], ["who were you with", "Khay, until one.", 8]]
  - ["then?", answer, [5], ["where were you at seven", "Leading the hymn.", 4]]
  - ["did he have a key", answer, [14], ["who do you suspect", "Userhat.", 19]]
  - ["are you sweet on him?", answer, [16], ["who returned the amulet", "Khay.", 15]]
  - ["He was your father, wasn't he?", correct, [3]]
  - ["You poured the wine.", correct, [5]]
  - ["you've already delivered the letter", correct, [13]]
  - ["You have a wine store key, I believe.", correct, [14]]
  - ["You never married.", correct, [2]]
  - ["he left you nothing right", correct, [12]]
  - ["You were with Ipu at midnight, weren't you?", correct, [8]]
  - ["The crocodiles killed him.", correct, [109]]
  - ["how many crocodiles are there", unknown, []]
  - ["Where is his tomb?", unknown, []]
  - ["how old is ipu", unknown, []]
  - ["Is Userhat married?", unknown, []]
  - ["what kind of poison was it", unknown, []]
  - ["Where was Ipu at midnight?", unknown, []]
  - ["who is khay's father", unknown, []]
  - ["When will the flood go down?", unknown, []]
  - ["did he wear a wig", unknown, []]
  - ["What does embalming cost?", unknown, []]
  - ["has pharaoh ever visited", unknown, []]
  - ["Who made the wine cup?", unknown, []]
  - ["where does userhat sleep", unknown, []]
  - ["What did the oracle say?", unknown, []]
  - ["how deep is the pool", unknown, []]
  - ["Does Ipu like Khay?", unknown, []]
  - ["who sweeps the shrine", unknown, []]
  - ["What is the vizier's name?", unknown, []]
  - ["how old is she", unknown, [], ["children?", "A little girl.", 2]]
  - ["who buys it?", unknown, [], ["what's Userhat up to", "Selling temple grain.", 19]]
  - ["what were they about", unknown, [], ["what was Khay doing", "Reciting poems.", 8]]
  - ["who gave it to you?", unknown, [], ["what went missing", "My scarab.", 15]]
