name: Pieter Malan
role: estate bookkeeper
public:
  101: "My name is Pieter Malan. I am the estate bookkeeper."
  102: "I am 46 years old."
  103: "Thandi Nkosi is the winemaker."
  104: "Rufus Bell is the victim's husband."
  105: "Dr Adams is the family physician."
  106: "Thandi Nkosi: A brisk young woman with purple hands."
  107: "Rufus Bell: A tanned former tennis coach."
  108: "Smoke from a mountain fire hung over the Goedehoop vineyard at the Cape."
  109: "At seven a picker found Mrs Hester Bell, seventy, dead at the foot of the cellar steps. She had been pushed, breaking her neck."
  110: "Mrs Bell was the sixth of her family to own the estate."
  111: "Malan, Miss Nkosi, Dr Adams and the husband had stayed for her birthday dinner."
facts:
  1: "I have kept the books here for seven years. Previously I was a tax inspector, and ate lunch alone."
  2: "I am a bachelor. I look after my father, who no longer knows my name."
  3: "Mrs Bell was my employer and my bridge partner. She forgave errors only in the first capacity."
  4: "From 7:00 to 8:45 I was at dinner, where I gave the toast."
  5: "From 8:45 to 10:00 I played chess with the doctor on the porch."
  6: "From 10:00 to 11:15 I made up the wage packets alone in my office."
  7: "From 11:15 to 1:00 I hosed the thatch with Thandi, in case of sparks."
  8: "After 1:00 I slept on the office sofa, as the road was shut."
  9: "I last saw her at 10:30, when she looked into my office. I showed her a forged cheque, and she wept."
  10: "Near two I heard glass break, somewhere towards the cellar. I blamed baboons and stayed put."
  11: "Her husband inherits everything but the wine label, which goes to Thandi. I am not mentioned."
  12: "My father's nursing costs more than I earn. I sold my car in January."
  13: "There are three cellar keys: hers, Thandi's, and a spare in my safe."
  14: "The cheque was for fifty thousand rand, made out to a casino. It is now in my briefcase."
  15: "The bulb over the cellar steps was new on Monday. This morning I found it unscrewed."
  16: "Thandi is brilliant and never keeps a receipt. I admire her against my principles."
  17: "Rufus is an ornament, and I have seen what he costs. I despise him."
  18: "Dr Adams is kind, though he moves his bishop when I sneeze."
  19: "I believe Rufus did it. She was to see her lawyer on Thursday about a divorce."
  20: "A foreman she evicted last winter sent her threatening postcards. She used them as bookmarks."
questions:
  - ["alibi?", answer, [4, 5, 6, 7, 8]]
  - ["What were you doing after twelve?", answer, [7, 8]]
  - ["were you with anyone", answer, [7, 5]]
  - ["when did you last see Mrs Bell", answer, [9]]
  - ["what did you talk to her about", answer, [9]]
  - ["how did she die", answer, [109]]
  - ["how old was she", answer, [109]]
  - ["who found her", answer, [109]]
  - ["who else stayed the night", answer, [111]]
  - ["who gains by her death", answer, [11]]
  - ["did she leave you something", answer, [11]]
  - ["who do you think pushed her", answer, [19]]
  - ["did the victim have enemies", answer, [20]]
  - ["what do you think of Thandi", answer, [16]]
  - ["what's your impression of the husband", answer, [17]]
  - ["thoughts on the doctor", answer, [18]]
  - ["did you hear anythng", answer, [10]]
  - ["do you have a wife", answer, [2]]
  - ["how well did you know her", answer, [3]]
  - ["been here long?", answer, [1]]
  - ["who's Adams", answer, [105]]
  - ["who can unlock the cellar", answer, [13]]
  - ["ever work for the revenue", answer, [1]]
  - ["is your dad senile", answer, [2]]
  - ["any dependants", answer, [2]]
  - ["did she play cards", answer, [3]]
  - ["who made a speech", answer, [4]]
  - ["any board games", answer, [5]]
  - ["who did payroll", answer, [6]]
  - ["did you protect the roof", answer, [7]]
  - ["why not go home", answer, [8]]
  - ["any tears last night", answer, [9]]
  - ["anything get smashed", answer, [10]]
  - ["feeling the pinch?", answer, [12]]
  - ["still got wheels?", answer, [12]]
  - ["did somebody tamper with lighting", answer, [15]]
  - ["does the doc cheat", answer, [18]]
  - ["marriage on the rocks?", answer, [19]]
  - ["any hate mail", answer, [20]]
  - ["anyone been turfed out", answer, [20]]
  - ["is the winemaker good at paperwork", answer, [16]]
  - ["any sign of gambling", answer, [14]]
  - ["why?", answer, [19], ["who did it", "Rufus.", 19]]
  - ["when was she going", answer, [19], ["why Rufus", "She was to see her lawyer.", 19]]
  - ["how did she take it", answer, [9], ["what did you discuss", "A forged cheque.", 9]]
  - ["did you go and look", answer, [10], ["hear anything", "Glass breaking.", 10]]
  - ["roughly when", answer, [10], ["any noise", "Glass broke.", 10]]
  - ["where is it now", answer, [14], ["how much was the cheque", "Fifty thousand.", 14]]
  - ["payable to whom", answer, [14], ["what sum", "Fifty thousand rand.", 14]]
  - ["did they scare her", answer, [20], ["threats?", "Postcards.", 20]]
  - ["from who", answer, [20], ["was she threatened", "By postcard.", 20]]
  - ["what about you", answer, [11], ["who inherits", "Her husband.", 11]]
  - ["why were you doing that", answer, [7], ["where at midnight", "Hosing the thatch.", 7]]
  - ["was it an old one", answer, [15], ["notice anything", "The bulb was unscrewed.", 15]]
  - ["and before that", answer, [1], ["how long here", "Seven years.", 1]]
  - ["for how much?", answer, [14], ["what did you show her", "A forged cheque.", 9]]
  - ["what next", answer, [6], ["where at nine", "At chess.", 5]]
  - ["and after?", answer, [8], ["where at twelve", "With Thandi.", 7]]
  - ["do you like him", answer, [17], ["who gets it all", "Her husband.", 11]]
  - ["what do you make of her", answer, [16], ["who was with you", "Thandi.", 7]]
  - ["You drove home after dinner.", correct, [8, 12]]
  - ["You get a legacy, don't you?", correct, [11]]
  - ["Your wife must be worried.", correct, [2]]
  - ["She was strangled, wasn't she?", correct, [109]]
  - ["you last saw her at dinner", correct, [9]]
  - ["Only Thandi has a cellar key.", correct, [13]]
  - ["You and Rufus are great friends.", correct, [17]]
  - ["She laughed about the cheque, I gather.", correct, [9]]
  - ["how did the fire start", unknown, []]
  - ["how old is Rufus", unknown, []]
  - ["where was the doctor at two", unknown, []]
  - ["what presents did she get", unknown, []]
  - ["is Thandi married", unknown, []]
  - ["what's the combination of the safe", unknown, []]
  - ["did she have a first husband", unknown, []]
  - ["what is the estate worth", unknown, []]
  - ["was she on medication", unknown, []]
  - ["who cooked dinner", unknown, []]
  - ["where did Thandi study", unknown, []]
  - ["what is her lawyer's name", unknown, []]
  - ["was she wearing jewellery", unknown, []]
  - ["how many pickers are there", unknown, []]
  - ["does Adams have debts", unknown, []]
  - ["where did she meet Rufus", unknown, []]
  - ["are there cameras", unknown, []]
  - ["what does Rufus drive", unknown, []]
  - ["who won", unknown, [], ["where at nine", "Playing chess.", 5]]
  - ["who bought it", unknown, [], ["short of cash?", "I sold my car.", 12]]
  - ["where does he live now", unknown, [], ["enemies", "An evicted foreman.", 20]]
  - ["which bank", unknown, [], ["how much", "A cheque for fifty thousand.", 14]]
