package org.hackenbench.explain;

import com.google.common.base.Ascii;

/**
 * Which explanation a topic is. Lecture files store these names in lower case, so a name never changes, though a title
 * may.
 */
public enum TopicId {
    WHO_WINS("Who wins", Topic.About.WINNER),
    COMPARISON("Comparison", Topic.About.VALUE),
    CANONICAL_FORM("Canonical form", Topic.About.VALUE),
    SIMPLICITY("Best moves and simplicity", Topic.About.VALUE),
    SUM_OF_PARTS("Sum of the parts", Topic.About.VALUE),
    BIRTHDAY("Birthday", Topic.About.MORE),
    STOPS("Stops", Topic.About.MORE),
    TEMPERATURE("Mean and temperature", Topic.About.MORE),
    MEAN_OF_SUM("The mean of a sum", Topic.About.VALUE),
    WALL("A wall of the thermograph", Topic.About.MORE),
    COOLING("Cooling", Topic.About.VALUE),
    HEATING("Heating", Topic.About.VALUE),
    OVERHEATING("Overheating", Topic.About.VALUE),
    ATOMIC_WEIGHT("Atomic weight", Topic.About.MORE),
    MEX_RULE("The mex rule", Topic.About.VALUE),
    GRUNDY_VALUE("Grundy value", Topic.About.MORE),
    GRUNDY_GRAPH("Sprague–Grundy graph", Topic.About.MORE),
    NIM_SUM("Nim-sum", Topic.About.VALUE),
    SUM_THEOREM("The sum theorem", Topic.About.MORE),
    BOUTON("Bouton's theorem", Topic.About.MORE),
    REMOTENESS("Remoteness", Topic.About.WINNER),
    SUSPENSE("Suspense", Topic.About.WINNER),
    GENUS("Genus", Topic.About.VALUE),
    MISERE_NIM("Misère Nim", Topic.About.WINNER),
    BACKWARD_LABELLING("Labelling backwards", Topic.About.WINNER),
    SIDES("Onside and offside", Topic.About.VALUE),
    SMITH_VALUES("Smith's values", Topic.About.VALUE),
    SIGN_EXPANSION("Sign expansion", Topic.About.VALUE),
    SIGN_RULE("The sign rule", Topic.About.VALUE),
    BINARY_RULE("Berlekamp's binary rule", Topic.About.VALUE),
    BY_PLAY("The sum, by play", Topic.About.VALUE),
    INFINITE("Why it is infinite", Topic.About.MORE),
    INFINITESIMAL("How small an infinitesimal is", Topic.About.MORE),
    FUSION("Fusion and the colon principle", Topic.About.VALUE),
    STALK("The stalk, edge by edge", Topic.About.VALUE),
    TREE("The tree, from the leaves down", Topic.About.VALUE),
    FLOWERS("Flowers and their weights", Topic.About.WEIGHT),
    STRATEGY_STEALING("Strategy stealing", Topic.About.WINNER),
    GRUNDY_SEQUENCE("The Grundy sequence", Topic.About.VALUE),
    GOLDEN_RATIO("The golden ratio", Topic.About.VALUE),
    ZECKENDORF("Zeckendorf's sum", Topic.About.WINNER),
    NIM_IN_DISGUISE("Nim in disguise", Topic.About.VALUE),
    EXCHANGED_HEAPS("Nim, with some heaps exchanged", Topic.About.VALUE),
    SINGLE_HEADS("Single heads", Topic.About.VALUE),
    LAYERS("Layer by layer", Topic.About.VALUE),
    REASON("Reason", Topic.About.MORE),
    ONE_CASE("One case", Topic.About.MORE),
    YOUR_STEP("Your step", Topic.About.MORE);

    private final String title;
    private final Topic.About about;

    TopicId(String title, Topic.About about) {
        this.title = title;
        this.about = about;
    }

    /** The id as a file and the command line spell it. */
    public String key() {
        return Ascii.toLowerCase(name());
    }

    public String title() {
        return title;
    }

    /** Whether its steps are about a function's argument, and not about the game that is its result. */
    public boolean isOfAnOperator() {
        return this == COOLING || this == HEATING || this == OVERHEATING;
    }

    /** What the topic shows for most games. */
    Topic.About about() {
        return about;
    }
}
