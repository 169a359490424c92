name: "Vera Lanskoy"
role: "concert pianist"
public:
  101: "My name is Vera Lanskoy. I am a concert pianist."
  102: "I am 36 years old."
  103: "Henri Bassot is the sleeping-car conductor."
  104: "Major Orde is a retired cavalry officer."
  105: "Mrs Tull is an American widow."
  106: "Major Orde: A red, upright man who addresses foreigners loudly."
  107: "Mrs Tull: A small woman under a large quantity of fur."
  108: "The Trieste night express stands halted by a landslide, in heavy rain."
  109: "At half past six the conductor found Baron Emil Roth dead in compartment five. He had been stabbed through the heart."
  110: "The Baron, sixty-four, was an impresario who owned three theatres in Vienna."
  111: "The coach was sealed overnight with only the Baron, Madame Lanskoy, Major Orde, Mrs Tull and Bassot inside."
facts:
  1: "I have played in public since I was nine. After fleeing Odessa I spent two winters accompanying cowboy films in a Berlin cinema."
  2: "I divorced a tenor four years ago and have enjoyed the silence. My little son lives with my mother in Nice."
  3: "The Baron managed me for eleven years. He took forty per cent, and I detested him with the remaining sixty."
  4: "From seven to half past eight I dined with Mrs Tull. We had trout, and she described her operations."
  5: "From half past eight until ten I played piquet with the Major in the saloon, and lost thirty francs."
  6: "I last saw the Baron at ten, in the corridor. I said I would not renew my contract, and he merely smiled and kissed my hand."
  7: "From a quarter past ten until midnight I was alone in compartment six, practising on a silent keyboard."
  8: "At midnight I rang for mineral water, and nobody came. I took a veronal tablet and slept until seven."
  9: "At about half past eleven I heard a man shouting in the Baron's compartment. I could not tell who, but he said the word forgery."
  10: "Just before midnight I looked out and saw someone in a tartan dressing gown hurrying towards the washroom. I did not see the face."
  11: "He leaves me nothing, though my contract dies with him. His fortune goes to a sister in Graz."
  12: "The door between my compartment and his was bolted on both sides. Only Bassot carries a pass key."
  13: "The Baron carried a green dispatch case everywhere, even to the bath. He kept other people's promissory notes in it."
  14: "My silver paper knife, a present from a Swedish admirer, has been missing since Milan. I reported it to Bassot."
  15: "Bassot is a dear, and quite exhausted. He naps in the linen cupboard when he should be on duty."
  16: "The Major is a bore and a cheat. He keeps an ace in his cuff."
  17: "I like Mrs Tull. She is much cleverer than her hats."
  18: "I suspect the Major. He claims never to have met the Baron, yet I saw them lunching together at Baden last August."
  19: "Every singer in Vienna hated the Baron. One soprano sent him a funeral wreath each birthday."
  20: "I am going to Trieste to board a steamer for Buenos Aires, where I am promised twelve recitals."
questions:
  - ["Account for your evening, please.", answer, [4, 5, 6, 7, 8]]
  - ["alibi?", answer, [7, 8, 5, 4, 6]]
  - ["what were you doing after midnight", answer, [8]]
  - ["Can anyone vouch for you?", answer, [4, 5, 7]]
  - ["when did u last see him alive", answer, [6]]
  - ["What did you say to the victim?", answer, [6]]
  - ["cause of death?", answer, [109]]
  - ["what age was he", answer, [110]]
  - ["Who discovered him?", answer, [109]]
  - ["who else was on board", answer, [111]]
  - ["who gets the money", answer, [11]]
  - ["Are you in the will?", answer, [11]]
  - ["Who do you think is the murderer?", answer, [18]]
  - ["did anyone want him dead", answer, [19, 3]]
  - ["What do you make of the conductor?", answer, [15]]
  - ["thoughts on orde", answer, [16, 18]]
  - ["how do you find Mrs Tull", answer, [17]]
  - ["Did you hear anything in the night?", answer, [9]]
  - ["see anything suspicous", answer, [10]]
  - ["Do you have a husband?", answer, [2]]
  - ["how did you know the victim", answer, [3]]
  - ["Why are you on this train?", answer, [20]]
  - ["Were you a child prodigy?", answer, [1]]
  - ["ever work at the pictures", answer, [1]]
  - ["Who minds your boy?", answer, [2]]
  - ["what was his cut", answer, [3]]
  - ["What did you eat?", answer, [4]]
  - ["any luck at cards", answer, [5]]
  - ["Were you planning to jump ship for another agent?", answer, [6]]
  - ["how do you keep your fingers nimble when travelling", answer, [7]]
  - ["Do you use anything to knock yourself out?", answer, [8]]
  - ["any raised voices next door", answer, [9]]
  - ["Was anybody prowling about?", answer, [10]]
  - ["so you're a free woman now?", answer, [11]]
  - ["Could you slip straight through into number five?", answer, [12]]
  - ["did he hold any IOUs", answer, [13]]
  - ["Had anything pinched?", answer, [14]]
  - ["does the attendant skive off", answer, [15]]
  - ["Does Orde play fair?", answer, [16]]
  - ["did orde and roth go back a way", answer, [18]]
  - ["Did he get nasty things in the post?", answer, [19]]
  - ["leaving europe?", answer, [20]]
  - ["who was it?", answer, [9], ["hear anything", "A man shouting.", 9]]
  - ["about what?", answer, [9], ["was there a row", "I heard shouting.", 9]]
  - ["how did he take it?", answer, [6], ["what did you tell him", "That I would not renew.", 6]]
  - ["going which way", answer, [10], ["see anyone?", "Someone in tartan.", 10]]
  - ["did you recognise them", answer, [10], ["anyone in the corridor?", "Someone in a dressing gown.", 10]]
  - ["since when", answer, [14], ["where is your knife", "Missing.", 14]]
  - ["did you tell anyone?", answer, [14], ["lost anything", "My paper knife.", 14]]
  - ["what makes you say so", answer, [18], ["who did it", "The Major.", 18]]
  - ["what was inside?", answer, [13], ["did he have luggage", "A green case.", 13]]
  - ["for how long", answer, [3], ["what was he to you", "My manager.", 3]]
  - ["who won?", answer, [5], ["where were you at nine", "Playing piquet.", 5]]
  - ["so what did you do?", answer, [8], ["did you ring the bell", "Yes, and nobody came.", 8]]
  - ["how long ago", answer, [2], ["married?", "Divorced.", 2]]
  - ["and afterwards?", answer, [5], ["where did you dine", "With Mrs Tull.", 4]]
  - ["where did you go then", answer, [7], ["when did you last see him", "At ten.", 6]]
  - ["do you like her?", answer, [17], ["who did you eat with", "Mrs Tull.", 4]]
  - ["is he reliable?", answer, [15], ["who has a key", "Only Bassot.", 12]]
  - ["and before that?", answer, [4], ["where were you at nine", "In the saloon.", 5]]
  - ["You adored the Baron, I hear.", correct, [3]]
  - ["You dined alone, didn't you?", correct, [4]]
  - ["so he left you a fortune", correct, [11]]
  - ["It was a woman you heard shouting.", correct, [9]]
  - ["The connecting door stood open, yes?", correct, [12]]
  - ["You have no children.", correct, [2]]
  - ["how much did you win off the major", correct, [5]]
  - ["You were in compartment two, weren't you?", correct, [7]]
  - ["What regiment was the Major in?", unknown, []]
  - ["how did mr tull die", unknown, []]
  - ["Is Bassot married?", unknown, []]
  - ["when will the line be cleared", unknown, []]
  - ["Who is your favourite composer?", unknown, []]
  - ["was the baron's window open", unknown, []]
  - ["What did the Baron have for dinner?", unknown, []]
  - ["why is mrs tull travelling", unknown, []]
  - ["How much was your ticket?", unknown, []]
  - ["did he carry a gun", unknown, []]
  - ["Who taught you the piano?", unknown, []]
  - ["is the major left handed", unknown, []]
  - ["How long has Bassot worked this route?", unknown, []]
  - ["who drew up the will", unknown, []]
  - ["Did the Baron have a weak chest?", unknown, []]
  - ["which compartment is mrs tull in", unknown, []]
  - ["Do you smoke?", unknown, []]
  - ["what are his theatres called", unknown, []]
  - ["what's her name?", unknown, [], ["who inherits", "A sister in Graz.", 11]]
  - ["which restaurant?", unknown, [], ["had they met", "They lunched at Baden.", 18]]
  - ["who prescribed it", unknown, [], ["did you take anything", "Veronal.", 8]]
  - ["what is it worth", unknown, [], ["lost anything", "A silver paper knife.", 14]]
