active:
- tags: weapon
  guard: X draws a weapon. | X readies a weapon.
  fires: X pulls HIS sword from its sheath. | X whips out a pistol. | Steel rings as X bares HIS dagger. | X unslings HIS axe and raises it.
  quiet: X draws a map. | Z draws a sword on X. | X leaves HIS blade in its scabbard. | >Draw your sword!
- tags: weapon surrender
  guard: X puts HIS weapon away. | X sheathes HIS sword.
  fires: X slides the blade back into its scabbard. | X hangs HIS sword on HIS belt again. | X stows HIS sabre. | With a click X returns HIS rapier to its sheath.
  quiet: X draws HIS sword. | Y sheathes a sword. | X refuses to put the blade away. | X sharpens HIS sword.
- tags: attack violence weapon fight hostile
  guard: X attacks someone. | X strikes an opponent.
  fires: X swings HIS mace at the orc. | X punches Z on the jaw. | Y is stabbed by X. | X lunges at the bandit and lands a blow.
  quiet: Z attacks X. | X plans to attack at dawn. | X holds HIS blow. | X strikes a match.
- tags: magic
  guard: X casts a spell. | X uses magic.
  fires: X chants and lightning leaps from HIS fingers. | X conjures a wall of ice. | With a flick of the wand X turns the cup into a toad. | X works an enchantment on the lock.
  quiet: Y casts a spell on X. | X casts a fishing line. | X cannot remember any spell. | >Can you do magic?
- tags: potion drink heal
  guard: X drinks a potion. | X swallows an elixir.
  fires: X gulps down the glowing draught. | X uncorks the alchemist's vial and drains it. | X quaffs a healing brew. | X downs the magic tonic in one.
  quiet: X buys a potion. | Y drinks the potion. | X pours the potion away. | X drinks some water.
- tags: flee leave run
  guard: X runs away. | X flees.
  fires: X turns tail and bolts. | X takes to HIS heels. | X escapes through the back door at a sprint. | X makes a dash for safety.
  quiet: X stands HIS ground. | The thief flees from X. | X thinks of running away. | X runs a bakery.
- tags: surrender weapon
  guard: X surrenders. | X gives HIMself up.
  fires: X drops HIS spear and raises both hands. | X waves a white flag. | X yields to the captain. | X cries, "I give in, take me!"
  quiet: Z surrenders to X. | X will never surrender. | >Surrender now! | X demands their surrender.
- tags: win fight attack
  guard: X wins a fight. | X defeats an enemy.
  fires: X fells the troll with a last stroke. | X comes out on top in the duel. | The champion is beaten by X. | X knocks HIS rival out cold.
  quiet: X is defeated by Y. | X hopes to win the duel. | X challenges the champion. | Y wins the fight as X watches.
- tags: treasure find
  guard: X finds treasure. | X discovers something valuable.
  fires: X prises open a chest full of rubies. | X stumbles on a hoard of gold. | X digs up a jewelled crown. | A cache of diamonds is uncovered by X.
  quiet: X searches for treasure in vain. | Y finds the gold. | X dreams of treasure. | X finds an old boot.
- tags: oath promise
  guard: X swears an oath. | X pledges loyalty to a ruler.
  fires: X kneels and vows to serve the queen. | X swears fealty to the king. | X gives HIS solemn word to obey the emperor. | X takes the vow of allegiance to the crown.
  quiet: X swears at the dog. | Y pledges loyalty to X. | X refuses the oath. | X breaks HIS oath.
- tags: betray deceive
  guard: X betrays an ally. | X turns on HIS friends.
  fires: X sells HIS comrades out to the baron. | X secretly opens the gate to the foe. | X hands HIS partner over for the reward. | X double-crosses the crew.
  quiet: X is betrayed by Y. | X stays true to HIS friends. | X turns on the lamp. | >Would you betray us?
- tags: pray
  guard: X prays. | X calls on the gods.
  fires: X kneels at the shrine and asks a blessing. | X murmurs a plea to heaven. | X tells HIS beads before the altar. | X begs the goddess for strength.
  quiet: Y prays for X. | X no longer prays. | X walks past the temple. | X stalks HIS prey.
- tags: wear armour
  guard: X puts on armour. | X dons protective gear.
  fires: X buckles on a breastplate. | X pulls a mail shirt over HIS head. | X straps on HIS helmet and greaves. | X suits up in plate.
  quiet: X takes off HIS armour. | X polishes the armour. | Y puts on armour. | X puts on the kettle.
- tags: wear ring
  guard: X puts on the ring. | X wears the ring.
  fires: X slips the gold band onto HIS finger. | X slides the ring over HIS knuckle. | The ring goes onto X's finger. | X tries the ring on.
  quiet: X takes off the ring. | X looks at the ring. | X rings the bell. | X gives Y the ring.
- tags: hide sneak
  guard: X hides. | X takes cover.
  fires: X ducks behind the crates. | X crouches out of sight in the long grass. | X squeezes into a wardrobe and holds still. | X melts into the shadows behind a pillar.
  quiet: X steps out of hiding. | Y hides from X. | X finds nowhere to hide. | X tans a hide.
- tags: lock door
  guard: X picks a lock. | X forces a lock open.
  fires: X works a hairpin in the keyhole until it clicks. | X jemmies the padlock. | The lock gives way to X's picks. | X teases the tumblers open with a wire.
  quiet: X locks the door. | X picks a rose. | X fails to open the lock. | >Can you pick locks?
- tags: disguise wear deceive
  guard: X puts on a disguise. | X disguises HIMself.
  fires: X glues on a false beard. | X dresses up as a waiter to pass unnoticed. | X slips into a stolen uniform and a wig. | X masks HIMself as a pilgrim.
  quiet: X removes HIS disguise. | X sees through Y's disguise. | X considers a disguise. | Y dresses up as X.
- tags: steal
  guard: X steals something. | X commits a theft.
  fires: X lifts a purse from the merchant's belt. | X pockets the spoons when nobody looks. | X makes off with the painting. | X swipes an apple from the stall.
  quiet: Z steals from X. | X pays for the apple. | X is accused of stealing. | X would never steal.
- tags: alarm
  guard: X sets off an alarm. | X triggers the alarm.
  fires: X crosses the laser and sirens wail. | X trips the wire and the bells start clanging. | The klaxon blares as X forces the case. | X pulls the fire alarm.
  quiet: X disables the alarm. | Y trips the alarm. | X almost sets off the alarm. | X asks about the alarm.
- tags: weapon reload
  guard: X reloads. | X loads HIS gun.
  fires: X slaps in a fresh magazine. | X thumbs new shells into the shotgun. | X rams powder and ball down the musket. | X refills the revolver's chambers.
  quiet: X runs out of bullets. | X has no time to reload. | Y reloads. | X loads the cart.
- tags: coin collect treasure find
  guard: X collects a coin. | X picks up a coin.
  fires: X snatches a spinning gold piece. | X leaps and grabs the coin. | A coin is scooped up by X. | X nabs a penny from the ledge.
  quiet: X misses the coin. | X collects a gem. | X drops a coin. | Y grabs the coin before X can.
- tags: shield collect
  guard: X gets a shield power-up. | X obtains a shield.
  fires: X touches the shield icon and a bubble forms round HIM. | X grabs the floating shield. | X is handed a shield. | X picks up a buckler.
  quiet: X gets a speed power-up. | X loses HIS shield. | X sees a shield out of reach. | X wants a shield.
- tags: speed collect wear
  guard: X gets the speed boots. | X acquires the boots of speed.
  fires: X snags the speed boots from a crate. | The speed boots are picked up by X. | X laces up the newly found boots of swiftness. | X collects a pair of turbo boots.
  quiet: X gets the power gloves. | X runs past the speed boots. | Does X get the speed boots? | Y gets the speed boots.
- tags: key collect find
  guard: X picks up a key. | X gets the key.
  fires: X lifts the brass key off its hook. | X fishes a key out of the drain. | X pockets the cell key. | The key ends up in X's hand.
  quiet: X loses the key. | X looks for the key. | X picks up a torch. | >Do you have the key?
- tags: jump
  guard: X jumps. | X leaps into the air.
  fires: X springs over the gap. | X hops onto the moving platform. | X vaults the fence. | X bounds up to the ledge.
  quiet: X dares not jump. | A frog jumps at X. | X crawls under the gap. | X is about to jump.
- tags: goal win arrive
  guard: X reaches the checkpoint. | X arrives at a checkpoint.
  fires: X touches the checkpoint flag. | X makes it to the save point. | X crosses the checkpoint line. | At last the checkpoint is reached by X.
  quiet: X falls short of the checkpoint. | X sees the checkpoint far off. | Y reaches the checkpoint. | X reaches for a rope.
- tags: swim water
  guard: X enters the water. | X goes into the water.
  fires: X dives into the lake. | X wades out into the river. | X plunges off the pier into the sea. | X slips into the pool.
  quiet: X climbs out of the water. | X drinks some water. | X stays on the bank. | Y dives in while X watches.
- tags: climb
  guard: X climbs up. | X goes higher.
  fires: X scales the cliff. | X shins up the ladder. | X mounts the stairs to the attic. | X clambers to the top of the mast.
  quiet: X climbs down. | X descends to the cellar. | X looks up at the tower. | Y climbs the wall.
- tags: dodge fight
  guard: X blocks an attack. | X defends HIMself against a blow.
  fires: X parries the thrust. | X catches the axe on HIS shield. | X knocks the punch aside. | X wards off the club with HIS staff.
  quiet: X fails to block the blow. | Y blocks X's attack. | X blocks the doorway. | X attacks first.
- tags: rescue help protect
  guard: X rescues someone. | X saves a life.
  fires: X drags a child from the burning barn. | X hauls Y out of the rapids. | Z is freed from the kidnappers by X. | X pulls the old man clear of the train.
  quiet: Z rescues X. | X saves some money. | X arrives too late to save anyone. | X promises to rescue them.
- tags: see enemy
  guard: X sees a monster. | X spots a dangerous creature.
  fires: X catches sight of a troll among the trees. | A dragon comes into X's view. | X glimpses a werewolf on the ridge. | X notices the ghoul in the doorway.
  quiet: X sees no monster. | A monster watches X unseen. | X reads about monsters. | X spots a rabbit.
passive:
- tags: attack wound violence hostile fight
  guard: Someone attacks X. | X is attacked. | Someone hits X.
  fires: A bandit swings a club into X's ribs. | Z slaps X across the face. | X takes a punch from Z. | Two thugs set upon X. | >*punches you in the nose*
  quiet: X attacks Z. | Z threatens to attack X. | Z attacks Y. | >Who attacked you? | Z does not hit X.
- tags: wound attack fall burn bite
  guard: X is wounded. | X gets hurt. | X takes damage.
  fires: An arrow lodges in X's thigh. | The blade opens a gash on X's arm. | A falling beam crushes X's foot. | X is left bleeding by the blast.
  quiet: The arrow misses X. | X wounds the knight. | X comes through unhurt. | >Are you hurt?
- tags: heal potion medicine help kind
  guard: Someone heals X. | X's wounds are treated.
  fires: The cleric lays hands on X and the cuts close. | Z bandages X's arm. | A medic stitches X up. | X is patched up by Y. | >Hold still while I dress that wound.
  quiet: X heals Z. | Nobody treats X's wounds. | X needs a healer. | >Who healed you?
- tags: curse magic
  guard: X is cursed. | Someone puts a curse on X.
  fires: The witch hexes X. | Z lays a dark spell of misfortune on X. | A malediction falls upon X. | >I curse you and all your line!
  quiet: X curses the witch. | The curse on X is lifted. | >Are you cursed? | Z curses the weather.
- tags: curse magic heal
  guard: The curse on X is broken. | Someone lifts X's curse.
  fires: The priest frees X from the hex. | Z's charm dispels the evil spell on X. | X is released from the witch's malediction. | The dark enchantment leaves X for good.
  quiet: X is cursed. | Z fails to lift X's curse. | X lifts Y's curse. | X seeks a way to break the curse.
- tags: capture arrest
  guard: X is captured. | Someone takes X prisoner.
  fires: The guards seize X and chain HIM. | X is thrown into the dungeon. | Pirates tie X up and carry HIM off. | Z snaps the handcuffs on X. | >You're under arrest. Hands behind your back.
  quiet: X captures a spy. | X slips through the guards' fingers. | Z vows to capture X. | X is set free.
- tags: free rescue help
  guard: X is set free. | Someone releases X.
  fires: The jailer unlocks X's cell and waves HIM out. | Z cuts the ropes that bind X. | X is let out on a pardon. | >Your chains are off. You are free to go.
  quiet: X frees the prisoners. | Z refuses to release X. | X is locked up. | X gets a free meal.
- tags: spotted see
  guard: X is spotted by a guard. | A sentry sees X.
  fires: A watchman's lantern falls full on X and he cries out. | The lookout catches sight of X. | X is noticed by the patrol. | A guard looks straight at X and points.
  quiet: X spots a guard. | The guard walks by without seeing X. | X fears being seen. | A guard spots Y.
- tags: bite wound attack
  guard: X is bitten by a zombie. | A zombie bites X.
  fires: A walking corpse sinks its teeth into X. | One of the undead chomps on X's wrist. | X gets a bite from a zombie. | The zombie's jaws close on X's shoulder.
  quiet: X is bitten by a dog. | X shoots a zombie. | The zombie snaps at X and misses. | A zombie bites Y.
- tags: wound attack spike
  guard: X is hit by a barrel. | A barrel strikes X.
  fires: A rolling keg slams into X. | X is bowled over by a barrel. | A barrel catches X in the shins. | X collides with a tumbling cask.
  quiet: X smashes a barrel. | X hops over the barrel. | X is hit by a snowball. | X is nearly hit by a barrel.
- tags: death wound attack
  guard: X is killed. | X dies.
  fires: The spear runs X through and HE breathes no more. | The dragon's fire ends X's life. | X is slain by the black knight. | The executioner takes off X's head.
  quiet: X kills the knight. | X is badly hurt but lives. | Z swears to kill X. | Y dies in X's arms.
- tags: betray deceive
  guard: X is betrayed. | An ally turns against X.
  fires: X's oldest friend sells HIM to the enemy. | Z, whom X trusted, leads the soldiers to HIS hideout. | X is double-crossed by HIS partner. | >I was never on your side. I've told them where you hide.
  quiet: X betrays Z. | Z stays loyal to X. | X fears betrayal. | >Who betrayed the king?
- tags: challenge fight
  guard: Someone challenges X to a duel. | X is challenged to a fight.
  fires: Z throws a gauntlet at X's feet. | Z dares X to meet with swords at dawn. | >You and me, outside, now. | >fight me, one on one | >Pistols at sunrise, if you dare.
  quiet: X challenges Z to a duel. | >Have you ever fought a duel? | >I won't fight you. | Z challenges X's figures.
- tags: honour promote reward praise
  guard: X is knighted. | X receives a title.
  fires: The queen taps X on each shoulder with a sword. | X is made a baron. | The king dubs X a knight of the realm. | >Arise, knight of my court.
  quiet: X knights a squire. | X longs for a title. | X is stripped of HIS title. | X meets a knight.
- tags: order pressure
  guard: Someone orders X to stand down. | X is told to stop fighting.
  fires: The captain commands X to cease fire. | Z calls X off. | >Stand down, soldier. | >lower your weapon, thats an order | >Hold your fire!
  quiet: X orders the men to stand down. | Z orders X to charge. | >Stand up. | >Who gave the order?
- tags: password
  guard: Someone gives X the password. | X is told the password.
  fires: Z whispers the watchword to X. | Z recites the secret phrase for X at the gate. | >The password is heron. | >password is blue moon
  quiet: X asks for the password. | >What's the password? | >I forgot the password. | Z gives X a parcel.
- tags: buy money pay trade
  guard: Someone buys something from X. | X makes a sale.
  fires: Z pays X three crowns for a lantern. | A traveller purchases rope at X's stall. | >I'll take two loaves. Here's the money. | >sold, give me the sword, heres 50 gold
  quiet: X buys a lantern from Z. | Z browses X's stall and leaves. | >What do you sell? | >I'm just looking.
- tags: haggle money trade buy deal
  guard: Someone haggles with X. | Someone asks X for a lower price.
  fires: Z tries to beat X down to half. | Z bargains hard with X over the rug. | >Too dear. I'll give you five. | >any chance of a discount
  quiet: Z pays X's price at once. | >How much is this? | X haggles with Y. | >Keep the change.
- tags: ask quest help beg
  guard: Someone gives X a quest. | X is sent on a mission.
  fires: The elder charges X with finding the lost bell. | X is dispatched to scout the pass. | >I need you to carry this letter to the duke. | >go and slay the beast for us
  quiet: X sends Y on a mission. | X finishes the quest. | >Do you have a quest for me? | >How did the mission go?
- tags: gift kind reward
  guard: Someone gives X a gift. | X receives a present.
  fires: Z hands X a parcel tied with ribbon. | X is presented with a silver watch. | >I brought you these flowers. | >here, this is for you, happy birthday
  quiet: X gives Z a present. | Z forgets to bring X a gift. | >Who gave you that? | Z wraps a gift for Y.
- tags: steal
  guard: X is robbed. | Someone steals from X.
  fires: A cutpurse makes off with X's money. | Z picks X's pocket. | Highwaymen strip X of everything. | X's horse is stolen.
  quiet: X robs a coach. | Z returns X's purse. | >Were you robbed? | Z plans to rob X.
- tags: pet kind touch
  guard: Someone strokes X. | Someone pets X.
  fires: Z scratches X behind the ears. | A child runs a gentle hand along X's fur. | X gets a belly rub from Z. | >*pats your head*
  quiet: Z kicks X. | X strokes the cat. | Z is afraid to pet X. | >Do you have a pet?
- tags: food gift kind
  guard: Someone feeds X. | X is given food.
  fires: Z sets a bowl of stew before X. | Z tosses X a strip of meat. | >Here, eat this bread. | >have some of my sandwich
  quiet: X feeds the hens. | Z forgets to feed X. | >Are you hungry? | >Give me some food.
unrouted:
- tags: fall wound death
  guard: X falls into a pit. | X drops down a hole.
  fires: X tumbles into the chasm. | The floor gives way and X plummets down a shaft. | X misses the ledge and plunges into the abyss. | X topples into the open well.
  quiet: X jumps over the pit. | X nearly falls in. | Y falls into a pit. | X falls asleep.
- tags: burn wound
  guard: X touches lava. | X is burned.
  fires: X steps into the molten rock. | Lava splashes over X's legs. | X lands in the magma and is scorched. | A tongue of lava sears X.
  quiet: X keeps clear of the lava. | X burns a letter by the lava. | X touches the ice. | Y slips into the lava.
- tags: night moon
  guard: The full moon rises. | A full moon appears.
  fires: The moon climbs over the hill, round and whole. | Clouds part to show the moon at its fullest. | X looks up as a perfectly round moon comes out. | >Look, the full moon is up.
  quiet: The full moon sets. | A thin crescent rises. | The moon will be full next week. | >When is the full moon?
- tags: night moon dark
  guard: Night falls. | The sun goes down.
  fires: Dusk deepens into darkness. | The last daylight drains from the sky. | The sun sinks behind the hills. | Evening closes in and the stars come out.
  quiet: The sun comes up. | Night is still hours away. | A knight falls. | >What happened last night?
- tags: dawn
  guard: The sun rises. | Morning comes.
  fires: Dawn breaks over the camp. | First light creeps through the shutters. | The cock crows at daybreak. | The eastern sky turns gold as day begins.
  quiet: The sun sets. | X waits for a dawn that is hours off. | The river rises. | >What did you do this morning?
- tags: storm weather
  guard: A storm begins. | The weather turns stormy.
  fires: Thunder cracks and rain lashes the deck. | A gale blows up from nowhere. | Lightning splits the sky over X. | A blizzard sweeps in.
  quiet: The storm dies away. | A storm is forecast for Friday. | X storms out of the room. | The sky stays clear.
- tags: dark night
  guard: The lights go out. | The room goes dark.
  fires: A fuse blows and all is black. | Z snuffs the only candle. | The power fails and every lamp dies. | X switches off the last light.
  quiet: The lights come on. | The lamp flickers but holds. | X goes out. | >When did the lights go out?
- tags: allies arrive help
  guard: Reinforcements arrive. | Help arrives for X.
  fires: Fresh troops pour in to support X. | The cavalry gallops up to X's aid. | A relief column reaches X's post. | >Backup's here, we've brought twenty men.
  quiet: X calls for reinforcements. | No help comes. | Reinforcements are expected tomorrow. | X's allies withdraw.
- tags: body find see death
  guard: X finds a body. | X discovers a corpse.
  fires: X trips over a dead man in the corridor. | X opens the trunk and sees a lifeless woman. | X comes upon the remains of the watchman. | A corpse is found by X.
  quiet: Y finds the body. | X searches but finds no body. | >Who found the body? | X finds a boot.
- tags: hear
  guard: X hears a scream. | A scream reaches X.
  fires: A shriek from the cellar makes X start. | X catches a terrified cry from the woods. | Someone screams within X's earshot. | A woman's screech rings in X's ears.
  quiet: X screams. | X hears nothing. | X hears a song. | >Did you hear a scream?
- tags: burn fire
  guard: A fire breaks out. | Something catches fire.
  fires: Flames leap up the curtains. | The barn goes up in a blaze. | Z drops the lamp and the straw ignites. | >Fire! The kitchen's burning!
  quiet: The fire is put out. | Z fires the cook. | X worries about fire. | The archers fire.
- tags: danger attack threat wound violence enemy fire burn fall bite storm capture death fight weapon poison
  guard: X is in danger. | X's life is at risk.
  fires: Wolves close in around X. | The rope that holds X over the gorge starts to fray. | An assassin creeps up behind X with a knife. | Water rises to X's chin in the locked cabin.
  quiet: X is safe at home. | Y is in danger. | X reads a tale of danger. | >Is the road dangerous?
- tags: safe calm free rescue win flee
  guard: The danger passes. | Things are safe again.
  fires: The wolves give up and slink away. | The all-clear sounds. | The last raider rides off and quiet returns. | >It's over. They've gone, we're safe.
  quiet: The danger grows. | X passes the salt. | >Is it safe yet? | X hopes that the danger will pass.
