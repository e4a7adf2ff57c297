<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>AccelerationControls</name>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AppleControls</name>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon;Earth;Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thud;Apple;Rubber</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Position across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total momentum across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermal energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validates scenes, and plays lessons through on their simulations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps: %1, rehearsals: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playground, runs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds no lesson.json, course.json or playgrounds.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene, a lesson, a course or a list of playgrounds. Without one, all that are built in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChoiceTask</name>
    <message>
        <source>That’s right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Constants</name>
    <message>
        <source>½ × air density × drag coefficient × area × speed²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linear drag × speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag = %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ControlsForm</name>
    <message>
        <source>There is no control of the class “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no colour named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two controls are named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control “%1” needs a “quantity”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control “%1” needs “values”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control “%1” needs as many “names” as “values”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control “%1” needs a “minimum” below its “maximum”, and a “step” above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number, such as 2.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>There is no lesson named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson “%1” is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a course, a lesson’s id is the name of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FirstLawControls</name>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ForceArrows</name>
    <message>
        <source>along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back on its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull on the planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push on the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ForceControls</name>
    <message>
        <source>Yellow, to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green, to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink, to the right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GoalTask</name>
    <message>
        <source>A measure is read where the pupil’s run stops, so it takes no “at”, “set” or “pick”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is met before any control is moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil cannot play the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No control that the step shows can set %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution does not reach the goal: it gives %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Slope %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Arrows move, Shift+arrow throws, Enter lets go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move, G takes the next, Enter lets go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag or throw me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InputError</name>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonChecker</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One object has too many names: the limit is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends too early: a closing bracket or quote is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON near “%1”. Look for a missing or extra comma, quote or bracket. Numbers take a decimal point, and quotes must be straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets are nested too deeply: the limit is %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>This must be an object: names and values between { and }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here. The names are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a list, between [ and ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is too long: the limit is %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a number, such as 2.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a whole number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is from a newer Windfall: it has format %1, and this one reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>“%1” is not one of the languages: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Opens the mechanics lab. The subcommands run, lessons and check need no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or subcommand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one scene file or one lesson, and no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands run, lessons and check need none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>An id is made of up to 64 letters, digits, - and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson’s folder has no file named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonCheck</name>
    <message>
        <source>The values are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is not exact throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run that the pupil can start fails: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a reading, which no control can set.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonsCommand</name>
    <message>
        <source>Lists the lessons: id, tab, title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command takes no arguments.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MassControls</name>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth;Moon;Deep space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MotionControls</name>
    <message>
        <source>Drive forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue car’s speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberPage</name>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberTask</name>
    <message>
        <source>The answer must name a value that is read from the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That number would be right in %1, but not in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer as it is shown, %1, is not accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working “%1” gives %2, which the run does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mistake “%1” does not get its own reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer is a plain number, with no unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 measures a different kind of quantity. This answer can be given in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That’s right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size is right. Should this answer be positive or negative?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out by a factor of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for something that you halved or doubled, or should have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out by a power of ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digits are right. Check the decimal point and the unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your working, and keep three digits as you go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down the formula first, then put the numbers in. A hint can get you started.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ObserveTask</name>
    <message>
        <source>“%1” is not a predict step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just as you predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not what you predicted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OptionsTask</name>
    <message>
        <source>A step has from 2 to %1 options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another option has the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An option either is “right” or names its “misconception”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one option must be “right”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two options read the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two options have the same reply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>%1: impact at %2 m/s across, %3 m/s up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: highest point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: starts to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: comes to rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is approximate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One picture every %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces on: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlaygroundCheck</name>
    <message>
        <source>The run is not exact throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 J of energy is not accounted for.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PredictTask</name>
    <message>
        <source>Prediction made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not marked. Go on, and see what really happens.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreparedStep</name>
    <message>
        <source>“%1” never turns true in the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not come to a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rehearsal</name>
    <message>
        <source>The claim “%1” does not hold in the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim “%1” of a wrong option holds in the run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Request</name>
    <message>
        <source>The table would be too large: it may have at most %1 cells. Choose a longer time between rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number of seconds from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between rows (0.01).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the run when this comes true, as in &apos;ball.vy &lt; 0&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONDITION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the scene before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantities to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME,...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulates a scene and prints CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one scene file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say for how many seconds to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between rows must be more than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a condition, such as &apos;ball.vy &lt; 0&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of this run was not solved exactly.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RichText</name>
    <message>
        <source>A ** has no closing **.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A [ has no closing ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A { has no closing }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coloured words are written [colour|words].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no colour named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step has no value named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>This must be a point: [x, y].</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SecondLawControls</name>
    <message>
        <source>Pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>A slider has no value yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene can have %1 saved settings. Delete some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no settings named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name can have up to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>This must list from 1 to %1 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value’s name is made of letters, digits and _, starts with a letter, and is not “pi”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value needs “read”, “formula” or “pick”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step already has a value named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step may have at most %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StageDefaults</name>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StageReader</name>
    <message>
        <source>“left” must be less than “right”, and “bottom” less than “top”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a point: [x, y].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prop needs a “width” or a “height”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This id is already taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“min” must not be more than “max”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph needs at least one curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no body named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list may have at most %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepReader</name>
    <message>
        <source>Another step has the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step needs “hints”, the last of which is the worked solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text must have from 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson lists no misconception named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No earlier step has the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>%1 What you do now will not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer Windfall, and is left as it is. What you do now will not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved file was damaged, so Windfall has begun a new one. The old one is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, and is left as it is. What you do now will not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work cannot be saved in %1: %2. You can carry on, but it will be gone when Windfall closes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ThirdLawControls</name>
    <message>
        <source>Lorry’s mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorry’s speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Zero of height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 s, %3 m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TypedAnswer</name>
    <message>
        <source>Type one number, such as %1, with its unit if you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do you mean %1 or %2? Type the one that you mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a unit that Windfall knows. The number alone will do; show a direction by its sign.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VelocityControls</name>
    <message>
        <source>Red car’s velocity</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>This must be a range: [least, greatest].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another playground has the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>Start here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson acceleration</name>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the fastest car the one that accelerates most?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever moves fast has a large acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever is in front has the larger acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative acceleration always means slowing down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady acceleration means a steady speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration is velocity divided by time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration has no direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils tell acceleration from velocity, use a = (v − u) ÷ t, and read its sign as a direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity, its sign, and the slope of a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each acceleration is perfectly steady, and a real dragster’s is several times larger. The cars keep their acceleration after stopping, so they set off the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An airliner cruises in a straight line at 250 m/s. What is its acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dragster’s velocity is zero at the start. How can its acceleration not be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a trip with a positive acceleration in which the car slows down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: acceleration and velocity–time graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: displacement, velocity and acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS HS-PS2-1: velocity as a function of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flying start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dragster waits at the line. Just as it sets off, a car flashes past at a steady {cruise}.
[acceleration|Acceleration] tells how quickly velocity changes. Car adverts boast about it. But is having a lot of it the same as being fast?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who accelerates more?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car holds {cruise}. The dragster starts from rest, and needs {time} to catch up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>During the chase, which has the greater acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car, because it is in front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car is in front, but its velocity line is flat. Nothing changes, so its acceleration is zero. Play it again and watch whose velocity arrow grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dragster, all the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dragster gains {gain} every second, even while it is the slower one. The car’s velocity never changes, so its acceleration is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever is faster at that moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it again and pause in the first second. The car is faster, yet its acceleration is zero. The dragster’s is {first} from the very start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. One graph shows how fast each is going. The other shows how quickly that changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune the dragster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dragster starts from rest, and the run lasts {time}. Set its [acceleration|acceleration], then press **Play**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it end the run at exactly {target}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An acceleration of 2 m/s² adds 2 m/s in every second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has to gain {target} in {time}. How much is that in each second?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the acceleration to:
&gt; {target} ÷ {time} = {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaining {target} in {time} is an average acceleration of {needed}. The greater the acceleration, the steeper the velocity line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached only {reached}. It must gain more in each second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached {reached}, which is too fast. It must gain less in each second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in each second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[acceleration|Acceleration] is the change of [velocity|velocity] in each second. If the velocity goes from u to v in a time t:
&gt; a = (v − u) ÷ t
For the dragster:
&gt; ({v} − {u}) ÷ {time} = {a}
It is the slope of the velocity graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A minus sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the right is positive. This car is heading left, with a velocity of {u}. Its acceleration is a steady {a}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will the car do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minus sign means “to the left”, and the car is already going left. Look at the arrows: they point the same way, and the speed grows from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a steady speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady acceleration means a steady **change**. Follow the velocity line: it falls by the same amount each second, from {u} to {v}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity goes from {u} to {v}, so the speed grows. When velocity and acceleration point the same way, a thing speeds up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. Compare the directions of the [velocity|velocity] and [acceleration|acceleration] arrows, and watch the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it to rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car is heading left at a velocity of {u}. The run lasts {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an acceleration that brings it to rest just as the run ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity is negative and must rise to zero. Is that a positive change or a negative one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a = (v − u) ÷ t, with v = 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the acceleration to:
&gt; (0 − ({u})) ÷ {time} = {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **positive** acceleration slowed this car. A thing slows down whenever its acceleration points against its velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That made it faster: it ended at {v}. To slow it, the acceleration must point against the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still going left, at {v}. The velocity has to climb all the way to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stopped too soon, and then set off to the right. Use a gentler acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dragster is heading right at {u} when it brakes. After {time} it is down to {v}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is its acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the change in velocity first: v − u.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is {v} − {u} = {change}. Now share it over the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the change by the time:
&gt; {change} ÷ {time} = {a}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its acceleration is {a}: to the left, against its motion. Press **Play** to see its velocity line slope down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size is right, but the velocity fell. Take v − u, in that order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You divided the last velocity by the time. Acceleration comes from the **change** in velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the whole change in velocity. How much of it happens in each second?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson apple</name>
    <message>
        <source>The falling apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a falling thing keep one speed all the way down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things fall at a steady speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dropped thing reaches its falling speed almost at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the drop gives half the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things fall in the same way on every world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faster part of a journey takes more of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils find that a falling object gains the same speed in every second, and use speed = g × time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed in metres per second, and reading a line graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no air resistance, which would change a real apple’s speed by about 1% over this drop. The apple is a rigid ball, drawn large, and Newton does not flinch. He told of watching an apple fall; the blow on the head is a later legend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would you rather catch an apple dropped from a table or from a roof? What does your answer say about its speed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does half the drop give more than half the speed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The apple ends at rest. Where has its energy gone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: acceleration in free fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: kinematics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS MS-PS2: motion and stability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look out, Newton!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isaac Newton is reading under a tree, and one apple is ripe. Press **Play**.
Change the **bounciness** and try again. You can pick the apple up and throw it, too.
The fall is over in a blink. What does the apple’s [velocity|speed] do on the way down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the way down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think only about the fall, from the branch to just above Newton’s head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the apple has let go, its speed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the same all the way down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady speed would draw a flat line. This one climbs: {early} after 0.2 s, {middle} after 0.4 s and {late} after 0.6 s. Play it again and watch the arrow grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keeps on growing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed is {early} after 0.2 s, {middle} after 0.4 s and {late} after 0.6 s. It gains the same amount each time, so the graph is a straight, climbing line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grows for a moment, then stays the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a place where the line flattens: there is none. Even in the last 0.2 s the apple gains {gain}, just as much as in the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In slow motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play** to see the fall four times slower. Watch the [velocity|arrow] on the apple, and the graph of its [velocity|speed].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gentler knock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped from {high} above Newton’s head, the apple arrives at {fast}. Move the [position|drop] slider, then press **Play** to test it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it arrive at half that speed: {half}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shorter drop gives the apple less time to gain speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the drop is not low enough. Try less than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the speed takes half the time. Falling for half the time, at half the average speed, covers a quarter of the distance.
&gt; {high} ÷ 4 = {quarter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the speed needs only about a **quarter** of the drop. The apple is slow at first, so it covers little distance in the first half of its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the drop still gives {arrival}, well over half the speed. Most of the speed is gained in the top half, where the apple spends longer. Go lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It arrived at {arrival}, which is too fast. Give it less time to gain speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It arrived at {arrival}, which is too slow. Let it fall for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same gain every second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Earth, a falling thing gains {g} of [velocity|speed] each second, if the air hardly slows it. That rate is called **g**. Starting from rest:
&gt; speed = g × time
&gt; {rate} × {time} = {speed}
Try another world’s [weight|gravity], and watch the line’s steepness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thud or bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bump turns some [kinetic|kinetic energy], the energy of movement, into [thermal|thermal energy]. The less bouncy the apple, the more it loses in a bump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the bounciness so that the apple comes to rest on the marked patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play once and see where it stops. Then change the bounciness by about 0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With little bounce it thuds and rolls off. To get further, it must leap from Newton’s head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the bounciness to {answer} and press **Play**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The apple is at rest, yet the [total|total] line never dropped. The [potential|potential energy] that it had up in the tree has warmed the apple, the grass and Newton very slightly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stopped short of the patch. A bouncier apple keeps more of its speed, and flies further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It went past the patch. Make it a little less bouncy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top half, bottom half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple drops {high}. Split its fall into a top half and a bottom half, each {part} long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which half takes longer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In which half is the apple moving more slowly?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The halves are equally long, so the slower one takes more time. That is the top half: {top} against {bottom}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top half takes {top} and the bottom half only {bottom}. The apple is already moving fast when it enters the bottom half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither: equal distances take equal times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would be true at a steady speed. Play it and watch the arrow: is the apple as fast in the top half as in the bottom half?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The apple is faster in the bottom half. Does going faster take more time, or less? Play it and see where it lingers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple on the Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast is the apple falling after {time}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g tells you how much speed the apple gains in each second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting from rest, speed = g × time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the numbers in:
&gt; {g} × {time} = {speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has reached {speed}. Press **Play** to check. The line is as straight as on Earth, but only a sixth as steep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is its speed after exactly one second. It goes on gaining speed for the whole {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would be its speed on Earth. Use the Moon’s g.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dividing would make a longer fall slower. The apple gains speed in every second, so multiply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple is let go, high up beside a lunar lander. On the Moon, g is {g}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson first-law</name>
    <message>
        <source>Newton’s first law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a moving thing need a force to keep it going?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thing keeps moving only while a net force pushes it along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit leaves a force inside the object, which is slowly used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nothing to hold it back, a thing speeds up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils find that velocity stays the same unless there is a net force, and that friction is why everyday things stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force, and velocity graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puck is drawn large. There is no air resistance, and friction does not depend on speed. The puck’s weight and the ice’s upward push cancel, and are not drawn. Real ice has a little friction; zero is the limit that the lesson approaches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why must you keep pedalling on a level road, if motion needs no force?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bus brakes and you lurch forward. Did anything push you?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A probe coasts between the stars. When does it need its engine?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: Newton’s first law and inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: Newton’s first law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS MS-PS2-2: balanced and unbalanced forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why do things stop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player hits a puck across rough, worn ice. Press **Play**: it slides, slows and stops.
So does a rolling ball, and a bicycle when you stop pedalling. Does motion simply run out, or does something take it away?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imagine endless ice with no [friction|friction] at all, and no air in the way. The puck leaves the stick at {start}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After that, the puck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goes further, but slows as the hit wears off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for any dip in the velocity line. After {time} the puck still does {end}, and it would ten minutes later. There is nothing in it to wear off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speeds up, with nothing to hold it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing holds it back, but nothing pushes it on either. The velocity line is flat: {start} at the start, and {end} at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keeps the same speed for ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity line is flat at {end}, and would stay so. No force pushes the puck along, and none is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. Watch the puck’s [velocity|velocity], and look for any force along the ice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polish the ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puck always starts at {start}. Change the [friction|friction], and see what that does to the velocity line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the puck stop on the marked patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less friction slows the puck more gently, so it slides further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note the friction and how far it slid. Half that friction gives twice that distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the friction to {needed} and press **Play**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction is what stops the puck. Halve the friction and it slides twice as far. Take it all away, and the puck never stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stopped short, at {place}. Friction took its speed away too quickly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slid past the patch. It needs more friction to stop it in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ice is rough again, with {friction} of [friction|friction]. This time the player skates along, and keeps [applied|pushing] the puck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the push that keeps the puck moving at a steady velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady velocity is a flat line. What must the net force be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net force must be zero, so the push must match the friction. Set it to {friction}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The push only **equals** the friction. The net force is zero, so the puck carries on as it would on perfect ice. That is why you pedal on a level road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The push is bigger than the friction, so the puck keeps speeding up. A steady velocity needs no force left over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction won, and slowed the puck. Push harder from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What keeps it going?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puck has left the stick, and is gliding to the right on perfect ice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which force acts on it along the ice?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every force comes from some other object. What could be pushing the puck now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its velocity is steady, so the net force is zero. There is no friction to cancel, so there is no forward force either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The force of the hit, fading away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stick can push only while it touches the puck. Press **Play**: is there any sign of fading on the graph?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing touches it but the ice, which only holds it up. The arrow that you see is its velocity, and velocity is not a force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady forward force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no friction to cancel it, a forward force would make the puck speed up. Press **Play**: does the line climb?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adrift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far from any planet, an astronaut gives a crate one shove. It leaves her hands at {speed}, and nothing touches it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far does it travel in the next {time}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No force acts on the crate. What does its velocity do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a steady speed, distance = speed × time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps its speed, so it travels:
&gt; {speed} × {time} = {distance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It covers {distance}, and will cover as much again in every {time} to come. Press **Play** to watch it go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not stop when the shove ends. Stopping would take a force, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is how far it would go if it slowed to a stop. What is there to slow it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**With no net force, velocity does not change.** A thing at rest stays at rest. A moving thing keeps its speed and direction.
&gt; net force = {net}
&gt; velocity: {start} → {end}
It takes a [net|net force] to **change** motion. Press **Play**, then add [friction|friction] and take it away again as the puck slides.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson force</name>
    <message>
        <source>Adding forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a tug of war, does the strongest puller always win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The biggest force decides the motion alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces in opposite directions always cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces add by size, whatever their directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No forces act on a thing at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A force must overcome a thing’s mass before it can move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A net force has no direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils add forces as arrows to find the net force, and recognise balanced forces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding positive and negative numbers. Pythagoras helps in the last step, but is not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wagon rolls with no friction, and the pullers keep their forces steady as they move. Its weight and the ground’s upward push cancel, and are not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can three people pull hard on a wagon with no effect at all? How?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which forces act on you as you sit, and what is their sum?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What are the largest and the smallest net forces that 80 N and 60 N can make?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: resultant forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: forces and free-body diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS MS-PS2-2: the sum of the forces on an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tug of war</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A [applied|force] is a push or a pull, measured in newtons (N). We draw it as an arrow: the longer the arrow, the stronger the force.
Three friends are fighting over a wagon of apples. Yellow is the strongest, but pulls alone. Who gets the apples?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One against two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will the wagon do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go left, with the biggest force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow’s is the biggest single force, but the wagon feels all three. Imagine the two right arrows end to end: {team} beats {yellow}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay put, as it is pulled both ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposite pulls cancel only if they are equal. Here {team} pulls against {yellow}. Look at the net force arrow: {net} is left over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green and Pink together pull with {team}, against Yellow’s {yellow}. The wagon moves as if one force of {net} pulled it to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heave!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. The new arrow is the [net|net force]: what all the forces on the wagon come to together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now Green pulls with {green} and Pink with {pink}. You are Yellow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set your pull so that the wagon stays still for the whole run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the net force arrow vanish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have to match Green and Pink together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Yellow’s pull to:
&gt; {green} + {pink} = {team}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three large forces act, and the net force is zero. We say that the forces are **balanced**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces balance now, but the wagon was already rolling. Press **Play** again, with this pull from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You matched the stronger of the two, but Pink’s {pink} still counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is still {spare} left over to the right. Pull harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now there is {spare} left over to the left. Ease off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces add as arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the arrows tip to tail. The [net|net force] runs from the first tail to the last tip.
Along a line, count right as positive and left as negative, then add:
&gt; {green} + {pink} − {yellow} = {net}
Try other pulls. Only the net force decides how the motion changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone is pulling hard, and this wagon stays exactly where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does it not move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up the pulls to the right. Compare them with the pull to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{green} + {pink} − {yellow} = {net}. The forces are there, but they add up to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No forces are acting on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three are pulling, and the arrows show it. Set Yellow’s pull to zero and press **Play**: the other two were there all along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its forces add up to zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{team} to the right and {yellow} to the left make a net force of zero. To the wagon’s motion, that is the same as no force at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too heavy for these forces to shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add just 10 N to Yellow’s pull and press **Play**. With no friction, even a tiny net force gets the heavy wagon moving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow pulls left with {yellow}. Green pulls right with {green}, and Pink right with {pink}. To the right is positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the net force on the wagon?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each force a sign: positive to the right, negative to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pulls to the right come to {team}. Now take away the pull to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add all three, with their signs:
&gt; {green} + {pink} − {yellow} = {net}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net force is {net}, so this time the wagon sets off to the left. Press **Play** to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You added the sizes. Yellow pulls the other way, so that force counts as negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is Yellow’s force alone. The other two cancel most of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size is right. Which side is winning, and what sign does that direction have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At right angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far out in space, two small rockets push a crate: {across} across the screen and {up} up it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How big is the net force?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch the two arrows tip to tail, and join the start to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That line is longer than either arrow, but shorter than both together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Pythagoras, the net force is:
&gt; √(({across})² + ({up})²) = {net}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{difference}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You subtract only when forces point in opposite directions. Press **Play**: neither rocket undoes the other’s push.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{across}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the bigger force decided alone, the crate would go straight across. Press **Play** and watch its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{net}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip to tail, the arrows are two sides of a right-angled triangle. The net force is its long side, {net}, and the crate sets off along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{sum}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes add only when forces point the same way. Picture the two arrows tip to tail: the straight way from start to end is a short cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow pulls left with {yellow}. On the right, Green pulls with {green} and Pink with {pink}. The wagon rolls freely.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson mass</name>
    <message>
        <source>Mass and weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crate weighs less on the Moon. Is it easier to get moving?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass is weight, so a thing that weighs less is easier to accelerate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything moves slowly where gravity is weak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity is equally strong everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weightless thing cannot be stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils tell mass, which resists changes of velocity, from weight, which is a force, and use weight = mass × g.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces in newtons, and velocity graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crate slides without friction. With friction it would be easier to push on the Moon, because friction depends on weight. The pusher always finds a grip, or has a jet pack. Deep space means far from any planet; in orbit, gravity is still strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would it hurt less to kick a boulder on the Moon?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How could an astronaut in deep space tell a full tin from an empty one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bathroom scales show kilograms. What do they really measure, and what would they show on the Moon?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: gravity, weight and inertial mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: gravitational force, inertial and gravitational mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS MS-PS2-2 and MS-PS2-4: mass and gravitational forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One crate, three places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[weight|Weight] is the pull of gravity on a thing. Take this crate to each **place**, and read the scale.
On the Moon you could lift it with one hand. Does that make it easier to push along, too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A push on the Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Earth, on perfectly slippery ice, a {push} push brings the crate to {earth} in {time}. You repeat this on the Moon, where it weighs a sixth as much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What speed does it reach?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About {six}: six times as much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached {moon}, just as on Earth. Look at the arrows: weight points down, and the ice cancels it. What resists your push is the crate’s mass, still {mass}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{earth}, as on Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached {moon} again. The weight has shrunk, but the crate is the same {mass} of stuff, and just as hard to speed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About {sixth}: things move slowly there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things **fall** slowly on the Moon, but this push has nothing to do with gravity. Read the end of the graph: {moon}, just as on Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same push, less weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**, and read the crate’s [velocity|velocity] after {time}. On Earth it was {earth}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What makes it sluggish?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can change the place, and how much is packed in the crate. The push stays at {push}, for {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the crate reach only {target}, instead of {usual}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one control at a time. Which one alters the graph?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place makes no difference. Set the mass to:
&gt; {times} × {first} = {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More [mass|mass] did it. Now try that mass in another place: the graph is the same, even in deep space, where the crate weighs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight changed, yet the crate still reached {reached}. Try the other control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached {reached}, which is too fast. Make it harder to speed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached only {reached}. Take some mass out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two different things</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[mass|Mass], in kilograms, tells how hard it is to change a thing’s velocity. It is the same everywhere.
[weight|Weight] is a force, in newtons. It depends on the strength of gravity, g:
&gt; weight = mass × g
On Earth, then on the Moon:
&gt; {mass} × {g} = {earth}
&gt; {mass} × {moon_g} = {moon}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cargo from the Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Moon, where g is {g}, a crate of rocks weighs {weight}. It is flown back to Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is its mass on Earth?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the trip change the mass? If not, find the mass on the Moon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight = mass × g, so mass = weight ÷ g.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass is the same in both places:
&gt; {weight} ÷ {g} = {mass}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mass is {mass}, there and here. Only its weight changes: choose **Earth**, and the scale reads {home}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is its weight on the Moon, in newtons. Mass is a different quantity, in kilograms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was weighed on the Moon, so divide by the Moon’s g.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trip makes its weight six times larger, but adds no rocks. Its mass stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is its weight on Earth, in newtons. The question asks for its mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight = mass × g, so to get the mass you must divide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weightless catch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In deep space, a {mass} crate drifts towards an astronaut at {drift}. She fires her jet pack and pushes against the crate with {push}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the crate?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which makes a velocity hard to change: weight or mass?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crate still has {mass} of mass, so her push slows it only gradually. It takes {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes seconds to stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs {time}, and carries her back {slid}. It has no weight, but all of its mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops at once, as it weighs nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play** and time it. Its weight is zero, but there are still {mass} to slow down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be stopped without gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any net force changes a velocity, with gravity or without. Press **Play** and follow the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed must be divided by {times}. What must be multiplied by {times}?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson motion</name>
    <message>
        <source>Moving or at rest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far did it go, and who says that it moved at all?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance travelled and displacement are the same thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement is the last part of the trip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement has no direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thing at rest is at rest for every observer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from a moving car, the surroundings move the same way as the car.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils tell distance from displacement, and see that motion is always measured from something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative numbers on a number line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The road is straight, so direction is only a sign. A car’s position is that of its middle. Every leg of a trip takes four seconds, however long it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You run one full lap of a track. What is your distance, and what is your displacement?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can a displacement ever be larger than the distance travelled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are sitting still. Name something from which you are moving fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: distance and displacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: scalars, vectors and reference frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS MS-PS2-2: frames of reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far did it go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The red car drives from the house to the shop. There is nowhere to park, so it reverses to the chequered flag.
Press **Play**. If someone asked how far the car went, what would you say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways to measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car drives {out} forward, then {back} back. Its **distance** is the length of its whole path. Its [position|displacement] is its change of position, with forward as positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What are they at the end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both are {distance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two graphs agree only until the car turns. Play it again and watch it reverse: the distance goes on up to {distance}, but the displacement comes down to {displacement}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance {distance}, displacement {back}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement is measured from the start of the whole trip, not from the turn. Find the car on the ruler: it is {displacement} from where it began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance {distance}, displacement {displacement}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every metre adds to the distance, whichever way the car rolls: {distance} in all. Reversing undoes part of the displacement, and leaves {displacement}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch both graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. Look closely at the two graphs when the car starts to reverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you are the driver. Set how far to go forward and how far to reverse, then press **Play**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel a distance of {far}, and end with a displacement of {net}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance = forward + reverse. Displacement = forward − reverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance is {extra} more than the displacement. That extra is driven half forward and half in reverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse {extra} ÷ 2 = {back}. Drive forward {net} + {back} = {out}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car rolled {distance}, yet it is only {displacement} from its start. A trip all the way back would have no displacement at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance is right, but the displacement is {displacement}. Move some metres from one leg of the trip to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The displacement is right, but the distance is {distance}. Change both legs by the same amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That trip had a distance of {distance} and a displacement of {displacement}. The two legs must add up to {far}, and differ by {net}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the passenger seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blue car is parked. You ride past it in the red car at {speed}, filming out of the side window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your film, the blue car…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slides backward at {speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured from the red car, the blue car moves backward at {speed}, and so do the houses. The red car is the one at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stays still, because it is parked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at rest on the road: its line on the top graph is flat. But play it again and watch it cross your view. Measured from you, it moves backward at {speed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slides forward at {speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts in front of you and ends behind you, so it moves backward. Play it again and follow the lower graph as it passes zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera now travels with the red car. Press **Play**, and watch the parked car and the houses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving, yet still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are still in the red car, now at {speed}. The blue car pulls out and drives the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set its speed so that, seen from your seat, it stays still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To look still, it must stay the same distance ahead. The lower graph must be flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has to cover as much road each second as you do. Set its speed to {speed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blue car is at rest measured from you, and moving at {own} measured from the road. Both are true at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parked, it is at rest on the road, but it slides backward past you at {seen}. It has to keep up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It still drifts backward at {seen}, because you are faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now it pulls away from you at {seen}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured from what?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thing **moves** when its position changes. Position is always measured from something, such as the road or your seat.
[position|Displacement] has a direction, shown by its sign:
&gt; end position − start position
&gt; {displacement} − {start} = {displacement}
Distance has no direction, and never shrinks:
&gt; {out} + {back} = {distance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back past the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A driver goes {out} forward, spots a parking space behind, and reverses {back}. Forward is positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the car’s displacement for the whole trip?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sketch a number line, with the start at 0. Where does the car end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward counts as positive, and reverse as negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the two legs with their signs:
&gt; {out} − {back} = {displacement}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The displacement is {displacement}: the car ends up behind its start, although it has rolled {distance}. Press **Play** to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the distance. For the displacement, metres in reverse count as negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size is right. Does the car end in front of its start, or behind it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the second leg alone. Measure from the start of the whole trip.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson second-law</name>
    <message>
        <source>Newton’s second law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does a steady force do? Vary the force, then the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady force gives a steady speed, and less force gives less speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every force has a top speed, even without resistance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More mass gives more acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass is acceleration divided by force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The push alone sets the acceleration, whatever else acts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces add by size, whatever their directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils vary force and then mass, find that acceleration is net force ÷ mass, and get a mass from the slope of a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration, net force and mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trolley has no friction, its wheels have no mass, and the readings have no error. The pull is set directly; with a hanging weight, that weight’s mass accelerates too. Vertical forces cancel, and are not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What did you keep the same while you changed the force, and why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A car at full throttle does reach a top speed. What does it have that this trolley lacks?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the real practical, the line of force against acceleration often misses the origin. Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: Newton’s second law, and the required practical on force, mass and acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: Newton’s second law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS HS-PS2-1: net force, mass and acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push a shopping trolley harder, and it seems to go faster. So does each force have its own speed?
In the lab we can test that fairly. This trolley rolls with no friction, and a string gives it a perfectly steady [applied|pull].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the velocity do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trolley starts from rest. The pull stays at {pull} for the whole run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trolley’s velocity…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grows at a steady rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gains {one} in every second. A steady force gives a steady **acceleration**, so the velocity line is straight and climbing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps to one value and stays there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the two graphs. The force line is flat, but the velocity climbs: {one} after one second, and {two} after two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grows, then levels off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a bend in the velocity line: there is none. Levelling off needs a second force, such as drag, to balance the pull. After 10 s it would be doing {ten}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. Compare the shape of the [net|force] graph with the shape of the [velocity|velocity] graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First, vary the force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pull of {first} gives this trolley an [acceleration|acceleration] of {usual}. For a fair test, its mass stays at {mass}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the pull and watch the acceleration graph. Look for a pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling the pull doubles the acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the pull to:
&gt; {times} × {first} = {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration was {a}. It needs a stronger pull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration was {a}, which is too much. Ease the pull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now vary the mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time the pull stays at {pull}. With a [mass|mass] of {first}, the acceleration is {usual}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More mass is harder to speed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling the mass halves the acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the mass to:
&gt; {times} × {first} = {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With less mass, the acceleration rose to {a}. Go the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration was {a}. It needs more mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration was only {a}. Take some mass off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your two results make one law:
&gt; net force = mass × acceleration
&gt; F = m × a
For this trolley:
&gt; {force} = {mass} × {a}
The [net|net force] sets how quickly the velocity **changes**, not how large it is. Try doubling both the pull and the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F = m × a, so the slope of F against a is the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first test to the last, the force rises by {rise} and the acceleration by {run}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope is:
&gt; {rise} ÷ {run} = {mass}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the slope upside down. Force goes upward, so divide the rise in force by the rise in acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easing off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trolley is pulled with {pull} for one second. Then the pull suddenly drops to half of that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the trolley do next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there still a net force? Which way does it point?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net force is still forward, so the trolley still speeds up, at half the rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slows to half its speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowing down needs a backward force, and the pull is still forward. Press **Play** and watch the velocity line at 1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds the speed that it has reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady speed needs a net force of zero. Press **Play**: is the force line at zero after 1 s?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It speeds up, but more gently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gains {before} in the first second and {gain} in the next. Half the force gives half the acceleration, and the speed still grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You push a {mass} crate across a field with {push}. As it slides, [friction|friction] pulls back with {friction}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the crate’s acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the net force first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net force is {push} − {friction} = {net}. Now use a = F ÷ m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the net force by the mass:
&gt; {net} ÷ {mass} = {a}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net force is {net}, so the crate accelerates at {a}. Press **Play** to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You used the push alone. The law needs the **net** force, and friction cancels part of the push.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction points against the push, so take it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplying would make heavier crates accelerate more. Divide the net force by the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the acceleration to {target}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplying the force by {times} multiplies the acceleration by {times}. Acceleration is **proportional** to the net force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the acceleration down to {target}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplying the mass by {times} divides the acceleration by {times}. Acceleration is **inversely proportional** to mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trolley carries a hidden load. Press **Play**: the pull grows from zero, and the graph plots [net|force] against [acceleration|acceleration]. Three readings on the way are:
&gt; {f1} gives {a1}
&gt; {f2} gives {a2}
&gt; {f3} gives {a3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the slope of the line through them to find the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope is {mass}. You have measured a mass without weighing it. The line is straight and goes through zero, so force ÷ acceleration is the same at every point.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson third-law</name>
    <message>
        <source>Newton’s third law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lorry hits a small car. Which one pushes harder?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavier object pushes or pulls harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the moving or active object exerts a force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two forces of a pair cancel each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reaction comes after the action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal forces give equal accelerations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils find that two objects push on each other equally and oppositely, and explain unequal effects by unequal masses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force = mass × acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bumpers are perfect springs, so the vehicles bounce apart undamaged, and the wheels roll freely. Vertical forces on them are not drawn. The cannon’s blast is a steady force, and its gas counts as part of the cannon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fly hits a windscreen. Which feels the bigger force, and which the bigger acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you jump, what pushes you up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book lies on a table. Why are its weight and the table’s push not a third-law pair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: Newton’s third law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: Newton’s third law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS MS-PS2-1: colliding objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unfair fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {big} lorry is about to roll into a {small} car. The car is standing still, with its brakes off.
You can guess which one gets the bigger jolt. But which one gives the bigger **push**?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who pushes harder?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lorry has {ratio} times the mass of the car, and it is the only one moving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While their bumpers touch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lorry pushes harder than the car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the two curves: they are mirror images. At the peak the car feels {on_car}, and the lorry feels {on_lorry}. Play it again and pause anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they push equally hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curves are mirror images. At every instant the forces are equal and opposite, and both peak at {on_car}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the lorry pushes; the car is just in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then nothing would slow the lorry. Look at the lower curve: the car pushes back with up to {on_lorry}, just as hard as it is pushed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In slow motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. Each bumper has a force meter. Forces to the right are drawn above the zero line, and forces to the left below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal forces, unequal jolts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run now stops at the height of the crash. Try to make the two forces differ, if you can! The car’s mass is {small}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then make the car’s acceleration just {times} times the size of the lorry’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed changes both accelerations together. Try the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration = force ÷ mass, and the two forces are the same size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the lorry’s mass to:
&gt; {times} × {small} = {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces are still equal: {on_car} and {on_lorry}. The car accelerates {times} times as much because the lorry has {times} times its mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces were {on_car} and {on_lorry}. The car’s acceleration was {ratio} times the lorry’s. Which slider changes that number?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why don’t they cancel?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two forces are equal and opposite. Yet the car shoots forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How can that be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To find the car’s net force, which forces do you add up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those that act **on the car**. Its own push acts on the lorry, so it cannot cancel anything on the car.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car’s push comes a moment later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play** and look at where the two curves leave zero. Neither starts first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They do cancel, and the lorry’s speed moves the car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a net force can change the car’s velocity. Pause in mid-crash, and count the arrows that act on the car itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They act on different objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of the pair acts on the car, so its net force peaks at the full {net}. The other acts on the lorry, and slows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The apple and the Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The law holds for pulls, too. The Earth pulls a falling apple down with a force of {weight}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard does the apple pull the Earth up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did the lorry’s greater mass make its force any greater?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two pulls are a pair, so they are equal: {weight} down on the apple, and {back} up on the Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {weight}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pulls with the same {back}. The Earth’s mass is so huge that its acceleration is far too small to notice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With far less than {weight}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Earth’s **acceleration** is tiny, but that is because of its mass. Press **Play** and compare the two forces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A force never comes alone. Press **Play** and look for the force on the Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {big} show cannon stands on free wheels. As it fires, its {small} ball accelerates along the barrel at {ball}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How large is the cannon’s backward acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use F = m × a to find the force on the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball feels {small} × {ball} = {force}. The cannon feels just as much, backward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide that force by the cannon’s mass:
&gt; {force} ÷ {big} = {recoil}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball pushes back with the same {force}, which gives the cannon {recoil}. Press **Play** to see it recoil.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The **forces** are equal, but the masses are not. Find the force on the ball first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cannon pushes the ball, so the ball pushes the cannon, and its wheels are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the force, in newtons. What acceleration does it give the cannon?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward is right. The question asks only how large it is, so leave out the sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**When A pushes B, B pushes A equally hard, the opposite way.** The two forces act at the same time, on different objects.
The same force accelerates a small mass more. At the peak:
&gt; car: {force} ÷ {small} = {car}
&gt; lorry: {force} ÷ {big} = {lorry}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson velocity</name>
    <message>
        <source>Speed and velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When one car draws level with another, are they equally fast?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two things at the same place have the same speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever is ahead, or higher on the position graph, is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All straight lines on a position graph mean the same speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity is only another word for speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative velocity is a smaller speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity is position divided by time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils read velocity as the slope of a position graph, and tell it from position and from speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement and its sign, from “Moving or at rest?”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cars hold perfectly steady velocities on a straight road. A car’s position is that of its middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If two cars had the same speed when level, could one ever get past?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do parallel lines on a position graph say about two cars?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a speedometer show speed or velocity?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCSE Physics: speed, velocity and distance–time graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP Physics 1: representing motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NGSS HS-PS2-1: position and velocity as functions of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overtaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blue car has a head start. The red car comes up from behind in the next lane, draws level, and goes past.
For one instant the drivers are side by side, and could wave to each other. Which of them is faster just then?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture the instant when the red car is exactly level with the blue one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At that instant…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they have the same speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share a position, {place}, where the top lines meet. But compare the arrows: red does {red} and blue {blue}. At equal speeds, red could never get past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the blue car is faster, as it has been leading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue led only because of its head start. Play it again and watch the gap shrink: red does {red} all along, and blue only {blue}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the red car is faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position lines meet at {place}, but the velocity lines never do. Red does {red} and blue {blue}, before, during and after the overtaking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Play**. The run stops at the instant when the cars are level. Compare their [velocity|arrows], and see on which graph their lines meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher or steeper?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are two new drivers. Press **Play**, and use the position graph alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which car is faster at 1 s, and how can you tell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faster car covers more metres in each second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one second red gains {red_step} and blue gains {blue_step}. Red’s line is steeper, so red is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue: its line is higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height on this graph shows where a car is. A parked car could have the highest line of all. Which line climbs more in one second?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red: its line is steeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each second, red’s line climbs {red_step} and blue’s only {blue_step}. The **slope** of a position graph is the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither: both lines are straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight line means a steady speed, but two steady speeds can differ. Play it again: does the gap between the cars stay the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finish is at {finish}. Blue starts at {start} and drives at {blue}. Red starts at 0 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the red car’s velocity so that both reach the finish together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long does blue take to reach the finish?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue covers {left} at {blue}, which takes {time}. Red must cover {finish} in that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the red car’s velocity to:
&gt; {finish} ÷ {time} = {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They arrive at the same place at the same time, yet red is doing {red} and blue {blue}. Red had further to go, so its line is steeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the same velocity the lines are parallel, and the gap stays {gap}. To draw level, red must be faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red was still {gap} behind when blue finished. Make its line steeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red was already {gap} past the finish. Slow it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity is a slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[velocity|Velocity] tells how fast position changes, and which way.
&gt; velocity = displacement ÷ time
The blue car goes from {start} to {end}:
&gt; {moved} ÷ {time} = {velocity}
To the right is positive. **Speed** is the size of the velocity, without its sign. Try giving red a negative velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cars drive towards each other. Each covers {step} of road every second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do they have in common?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the two words includes a direction?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ignores direction, so both have {red_speed}. Their velocities differ: {red} and {blue}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their speed, but not their velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both speeds are {red_speed}. The velocities are {red} and {blue}, so one position line climbs and the other falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their speed and their velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity includes direction. Press **Play** and look at the velocity graph: are the two lines in the same place?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: the one with negative velocity is slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minus sign only means “to the left”. Compare the lengths of the two arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blue car passes the {start} mark. Driving steadily, it reaches the {end} mark {time} later. To the right is positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is its velocity?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First find the displacement: end position − start position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The displacement is {end} − {start} = {moved}. Now share it over the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the displacement by the time:
&gt; {moved} ÷ {time} = {velocity}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its velocity is {velocity}, and its speed is {speed}. Press **Play** to see its position line slope downward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is its speed. Its position is getting smaller, so what sign does its velocity have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You divided its last position by the time. It did not start at 0 m, so find its displacement first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is its displacement. How much of it happens in each second?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>physics</name>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driven position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driven height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driven angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plane or a track is always fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number, so it cannot change during a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a track can hold a body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A track cannot be a bumper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contact needs two different bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” already have a contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held to the track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frontal area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” are at the same point, where their attraction is infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset of the first end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset of the second end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ends are on the same body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least value is above the greatest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rope runs over one or two points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no length. A pin keeps two points together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A polygon needs three points that are not in line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline crosses or touches itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A track needs two different points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track doubles back at [%1, %2]. Add points round the bend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tallness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upward wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies attract each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion has no finite value at t = %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With steps this long, the numbers have grown without limit by t = %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula gives no finite number at t = %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is missing, and has no standard value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be at most %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no body “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: the most is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A force cannot depend on “%1”. It may use t, parameters, properties, and the bodies’ positions and velocities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a number nor a parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula cannot assign with “=”. To compare, write “==”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” is not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” lacks a closing bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the formula “%1”, “%2” has the wrong number of arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number or a formula: “%2” is out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one number. Write decimals with a point, as in 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id may have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be an id. Use only A to Z, digits and “_”, and do not start with a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own, so it cannot be an id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is too large: it may have at most %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing named “%1” to set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap, and there is no room to part them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bodies cannot be placed so that this link fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap by %3 m at the start. Move them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermal energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work from outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal net force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical net force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no quantity named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no body “%1” that is free to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At t = %1 s the motion changes too fast to follow. A force may be growing without limit, or a spring or a drag may be too strong for its mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point touches nothing. For a bead on a wire, use a small circle.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenes</name>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration of the dragster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball on cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue car, measured from the red car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannon on ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car on lorry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to Newton’s head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth on apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force of the blast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction while sliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green’s pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorry on car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the lorry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton’s head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the lorry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink’s pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position along the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position of the crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position of the puck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push of the stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading on the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the pull after 1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of the apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of the blue car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of the lorry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of the red car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the blue car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting velocity of the dragster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of the fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trolley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upward force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the blue car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the puck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the red car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow’s pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration down the ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim high or low, with air or without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball in a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue’s mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue’s velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce off the walls, with wind and spin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce or stick, and follow the momentum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the length, the mass and the swing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle a tiny planet of a billion tonnes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop it, bounce it and throw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal masses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth of the pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half-pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy hits light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy skater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height above the lowest point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard must you push before it gives?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice’s push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In oil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just holding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch speed for a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch speed to escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most that friction can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly over the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton’s apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No overshoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off a tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planet’s mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push and friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red’s mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red’s velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripe!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rusty wheels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satellite’s mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale’s push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skate park</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding friction μ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start along the ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static friction μ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch of the spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thick air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt it until the crate slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade height for speed, and back again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upward velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity down the ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets the rhythm of a bounce?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance across</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::Bars</name>
    <message>
        <source>Momentum across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::Card</name>
    <message>
        <source>✓ Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::GraphColumn</name>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot another quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::HomeScreen</name>
    <message>
        <source>Open a scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have finished every lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playgrounds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::KeptRuns</name>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::Legend</name>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::LessonPanel</name>
    <message>
        <source>Step %1 of %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict first. Then you can play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will play this in a later step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer first. Then you can play it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::LessonScreen</name>
    <message>
        <source>Teacher’s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset this step’s scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear my answers and start the lesson again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::MainWindow</name>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes (*.windfall);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playgrounds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::Plot</name>
    <message>
        <source>Graph: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus and minus zoom the time axis, and Shift with an arrow key pans it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::QuantityChoice</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::QuantitySlider</name>
    <message>
        <source>%1, as a number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::SceneScreen</name>
    <message>
        <source>Reset all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch at random (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::Screen</name>
    <message>
        <source>‹ Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::SettingsMenu</name>
    <message>
        <source>Name of the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the sliders as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the sliders as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::StageBar</name>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free-body diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components across and up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components along the slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third-law pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strobe pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light gates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero of height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::StageView</name>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press G to take hold of a body or a tool, and the arrow keys to move it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::StepPage</name>
    <message>
        <source>Your prediction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::StepPips</name>
    <message>
        <source>Go to a step (Page Up, Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::StopwatchCard</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::TeacherNotes</name>
    <message>
        <source>Teacher’s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers, for this pupil’s numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prior knowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong ideas that it meets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is simplified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syllabus links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teacher’s notes: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>windfall::ui::Transport</name>
    <message>
        <source>Play (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the last event (Ctrl+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step back (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step on (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On to the next event (Ctrl+Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run on the stage and the graphs, to compare with the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
