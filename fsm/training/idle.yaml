# Ordinary questions and idle doings that fire no guard. The notation is that of guards/.
- >-
  >Where were you? | >Where were you at nine? | >What did you do after dinner? | >When did you last see him alive? |
  >Who found the body? | >What time did you go to bed? | >Did you hear anything unusual? | >How long have you worked here? |
  >What is your name? | >who are you | >What do you do here? | >Tell me about the victim. | >Tell me everything. |
  >What happened next? | >and then? | >Go on. | >ok | >I see. | >Hmm. | >yes | >no | >Why? | >What do you mean? |
  >Did he have any enemies? | >Who has a key to the study? | >Was the door locked? | >Was the window open? |
  >Who was at dinner? | >What did you see? | >did u see anyone in the hall | >Did you go outside? | >Were you alone? |
  >Who do you suspect? | >Who do you think killed him? | >How did he die? | >Why would anyone want him dead? |
  >Did you know him well? | >How did you get on with him? | >Did you argue with him? | >Did they quarrel often? |
  >What was he like? | >Was he worried about anything? | >Had he been acting strangely? | >Did he have visitors? |
  >Is this yours? | >Have you seen this before? | >Do you recognise this glove? | >Whose boots are these? |
  >What do you make of this? | >Where is the kitchen? | >How many rooms are there? | >Who sleeps next to you? |
  >Is there another way in? | >When is the post collected? | >What was served at supper? | >Who cleared the table? |
  >Did you touch anything? | >Did you move the body? | >Who called the police? | >What did you do with the tray? |
  >You were in the library, is that right? | >You took him his tea, didn't you? | >So you left at ten. |
  >You heard the clock strike, you say. | >You knew him for years, didn't you? | >Can you describe the man? |
  >What was she wearing? | >Which way did he go? | >How long did that take? | >Are you sure about the time? |
  >Could you repeat that? | >Anything else? | >Is there anything I should know? | >whats the weather like |
  >It's raining again. | >Nice weather for ducks. | >What is the capital of Peru? | >Do you play chess? | >How old are you? |
  >Where do you come from? | >What are your duties? | >I have a few questions. | >Let me check my notes. |
  >I've just come from the garden. | >I'm looking into last night's events. | >Let's start from the beginning. |
  >Y is lying. | >I think Y is hiding something. | >Where was Y? | >Did Y threaten him? | >Was Y angry with him? |
  >What do you think of Y? | >Y says the lamp was lit. | >Did Y kill him? | >Y is a fool. | >When did Y arrive? |
  >Y has been very helpful. | >Is Y honest? | >did you see Y with W | >Who told you that? | >Who else knew? |
  >Was the gun kept loaded? | >Where is the knife usually kept? | >Was there much blood? | >When was the murder discovered? |
  >Did the dog bark? | >wat time was it | >wher did you go | >Who locks up at night? | >Does the clock keep good time? |
  >Did you notice anything missing? | >What was on the desk? | >Why were you awake? | >Why did you go downstairs? |
  >What were you doing in the cellar? | >Did anyone see you? | >Do you own a revolver? | >Have you got the time? |
  >asdf | >Right. | >One moment. | >Tell me about your evening, X. | >X, when did the guests leave? | >May I look around?
- >-
  X looks out of the window. | X scratches HIS chin. | X adjusts HIS collar. | X glances at the clock. | X blinks. |
  X waits. | X shifts in HIS chair. | X hums under HIS breath. | X ties a shoelace. | X counts the floor tiles. |
  X thinks about nothing much. | X brushes dust from a sleeve. | X stands still. | X admires the view. | X clears HIS throat. |
  Z makes a note. | Z sharpens a pencil. | Z looks at X. | Z sits down opposite X. | Z walks past X. | Z checks a watch. |
  Z asks X the time. | Z remarks to X that the train is late. | Z stands beside X. | Z lights a pipe. | Y folds a newspaper. |
  Y waters the ferns. | Y and Z discuss the cricket. | A cloud drifts by. | A fly lands on the sill. | Nothing happens. |
  The clock ticks. | A cart rolls down the lane. | Leaves stir in the breeze. | A bird perches on the fence. | The kettle steams. |
  Grass grows by the wall. | A cat washes its paws. | Dust hangs in a sunbeam. | The tide is out. | Time passes.
