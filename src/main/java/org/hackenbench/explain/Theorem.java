package org.hackenbench.explain;

import java.util.function.Supplier;
import org.hackenbench.figure.Figure;

/** The definitions and theorems that steps rest on, each with its statement and the idea of its proof. */
public enum Theorem implements Link {
    OPTIONS(
            "Why only the values?",
            "G = \\{G^L \\mid G^R\\}",
            "G = {G^L|G^R}",
            "Equal games can stand in for each other in any sum, and so among the options of a game. A second way to the same value offers a player nothing new. So a game is settled by two sets of values, one for each player."),
    DOMINATION(
            "Why may they go?",
            "A \\le B \\;\\Rightarrow\\; \\{A, B \\mid C\\} = \\{B \\mid C\\}",
            "A <= B gives {A,B|C} = {B|C}",
            "An option is dominated if its player has another that is at least as good. Play the game against the negative of the shorter form. The second player copies each move, and answers the deleted one with the better option. So the difference is a second-player win, and the two are equal."),
    REVERSAL(
            "Why may it be bypassed?",
            "G^{LR} \\le G",
            "G^LR <= G",
            "A Left option is reversible if Right has a reply to it that is at least as good for Right as the game was. Right will then reply at once, so Left makes that move only to go on from the reply. Left may as well have those further moves straight away. The same holds with the players exchanged."),
    CANONICAL_FORM(
            "Why stop here?",
            "G = H \\;\\Rightarrow\\; G \\cong H",
            "G = H gives the same options",
            "A form is canonical if no option, at any depth, is dominated or reversible. If two canonical forms are equal, the winning answers in their difference pair off their options as equal. So each value has exactly one canonical form, and none is simpler."),
    SIMPLICITY(
            "Why the simplest?",
            "G^L \\not\\ge x \\not\\ge G^R",
            "G^L <| x <| G^R",
            "A number fits if no Left option is at least that number and no Right option is at most it. Subtract the simplest number that fits from the game. A move in the game loses, because the number fits. A move in the number loses too, because it leads to a simpler number, which does not fit. So the difference is zero."),
    MEX(
            "Why the mex?",
            "\\{{*}a, {*}b, \\ldots\\} = {*}\\mathrm{mex}\\{a, b, \\ldots\\}",
            "{*a,*b,...} = *mex{a,b,...}",
            "The mex of some numbers is the least whole number that is not among them. Put a Nim heap of that size beside the game. If the first player makes either one smaller, the second matches it in the other. If the game goes up to a larger value, the second player brings it back down. So the second player wins, and the game equals the heap."),
    NIM_SUM(
            "Why without carrying?",
            "{*}a + {*}b = {*}(a \\oplus b)",
            "*a + *b = *(a xor b)",
            "Two equal heaps cancel, because the second player copies each move. A heap also equals the sum of the heaps of its binary digits, so that 5 is 4 beside 1. In a sum, then, equal powers of two cancel in pairs, and those that are left over make up the nim-sum."),
    SUM(
            "Why do they add?",
            "G + H = \\{G^L + H, G + H^L \\mid G^R + H, G + H^R\\}",
            "G + H = {G^L + H, G + H^L|G^R + H, G + H^R}",
            "A move in a sum is a move in one of its parts, which leaves the others as they are. Equal games behave alike in every sum, so each part may be replaced by its value."),
    ORDER(
            "Why the difference?",
            "G \\ge H \\;\\Leftrightarrow\\; G - H \\ge 0",
            "G >= H means G - H >= 0",
            "One game is at least another if Left does as well with it in every sum. A game plus its own negative is zero, since the second player copies. So it is enough to know whether Left wins their difference going second."),
    OUTCOME(
            "What does that say?",
            "G > 0,\\quad G < 0,\\quad G = 0,\\quad G \\parallel 0",
            "G > 0, G < 0, G = 0, G || 0",
            "The player who cannot move loses. A game is positive if Left wins whoever starts, and negative if Right does. It is zero if the second player wins, and confused with zero if the first player wins."),
    STOPS(
            "What is a stop?",
            "L(G) = \\max R(G^L),\\quad R(G) = \\min L(G^R)",
            "L(G) = max R(G^L), R(G) = min L(G^R)",
            "Nobody wants to move in a number while there is anything else to do. So let the players take turns until the game is a number, and call that the score. The left stop is the best score that Left can force going first, and the right stop is the same for Right."),
    THERMOGRAPH(
            "Why these walls?",
            "L_t(G) = \\max R_t(G^L) - t",
            "L_t(G) = max R_t(G^L) - t",
            "A thermograph shows the two stops when each move is taxed. If Left moves, Left pays the tax and it is Right's turn, so what counts is the right wall of the option. For Right it is the left wall. Once the tax is so high that the two results meet, neither player gains by moving."),
    MEAN_VALUE(
            "What is the mean?",
            "m(G + H) = m(G) + m(H)",
            "m(G + H) = m(G) + m(H)",
            "Many copies of a game are worth that many times its mean, give or take an amount that does not grow with their number. This is the mean value theorem. It follows that the mean of a sum is the sum of the means."),
    COOLING(
            "What is cooling?",
            "G_t = \\{G^L_t - t \\mid G^R_t + t\\}",
            "G_t = {G^L_t - t|G^R_t + t}",
            "To cool a game, charge a tax for every move, in the game and in all its options. That goes on until the tax reaches the temperature, where the game is infinitely close to its mean. With any higher tax it is frozen, and equals the mean."),
    HEATING(
            "What is heating?",
            "\\int^t G = \\{t + \\int^t G^L \\mid -t + \\int^t G^R\\}",
            "heat(G, t) = {heat(G^L, t) + t|heat(G^R, t) - t}",
            "To heat a game, pay a bonus for every move until the game is a number. Numbers are left as they are. Overheating goes on paying down to the integers, and counts each integer as that many copies of a given unit."),
    ATOMIC_WEIGHT(
            "What is atomic weight?",
            "\\{\\mathrm{aw}(G^L) - 2 \\mid \\mathrm{aw}(G^R) + 2\\}",
            "{aw(G^L) - 2|aw(G^R) + 2}",
            "The atomic weight of an all-small game says about how many ups it is worth, and the weights of a sum add. Take 2 from the weight of each Left option and add 2 to that of each Right option. If that gives no integer, it is the weight. If it gives an integer, the far star decides which integer is right."),
    TWO_AHEAD(
            "Why two ahead?",
            "\\mathrm{aw}(G) \\ge 2 \\;\\Rightarrow\\; G > 0",
            "aw(G) >= 2 gives G > 0",
            "In a garden the players race to cut down each other's flowers. A player who is two ahead, or one ahead with the move, still has a flower when the opponent has none. Its petals are spare moves, which win whatever the green edges do. The rule holds for all atomic weights."),
    FAR_STAR(
            "What is the far star?",
            "\\mathrm{aw}(G) \\ge 1 \\;\\Leftrightarrow\\; G + {*}n > 0",
            "aw(G) >= 1 means G + *n > 0, for large n",
            "A Nim heap is remote if it is larger than any nimber that can arise in the game. All remote heaps give the sum the same outcome, so the books write any of them as the far star. Beside it the green edges no longer matter, and a lead of one in atomic weight is enough to win."),
    FLOWERS(
            "Why those weights?",
            "\\mathrm{aw}({*}h : n) = 1",
            "aw(*h:n) = 1, for n > 0",
            "A flower is a green stem with petals, and a blue petal cancels a red one. Whoever has petals left can wait, so the opponent must spend a move on cutting the stem. That one move is all that counts, however tall the stem and however many the petals."),
    COLON(
            "What does the colon mean?",
            "H = K \\;\\Rightarrow\\; G : H = G : K",
            "H = K gives G:H = G:K",
            "In the ordinal sum of a base and a branch, a move in the base wipes out the branch. Put two equal branches on the same base, and play one against the negative of the other. The second player copies in the bases and wins among the branches. So only the value of a branch matters, which is the colon principle."),
    FUSION(
            "Why may they be joined?",
            "n \\cdot {*} = {*}(n \\bmod 2)",
            "n loops make *(n mod 2)",
            "In a green picture, joining the vertices of a cycle does not change the value. Its edges become loops, and a loop plays like a single edge. This is the fusion principle. Its proof, in chapter 7 of Winning Ways, shows that there can be no smallest picture for which it fails."),
    STALK(
            "Why those weights?",
            "\\{0 \\mid 1\\} = \\frac{1}{2},\\quad \\{0 \\mid \\frac{1}{2}\\} = \\frac{1}{4}",
            "{0|1} = 1/2, {0|1/2} = 1/4",
            "In a stalk each player does best to cut as high as possible. Once both colours are there, the value is the simplest number between those two results, and that is halfway between them. So each further edge moves the value half as far as the one below it did."),
    PERIODICITY(
            "Why for ever?",
            "g(n + p) = g(n)",
            "g(n + p) = g(n)",
            "A heap's value depends only on those of what it can become. Once the values have repeated for long enough, every move from a larger heap matches a move from the heap one period before. The two heaps then have the same mex, so the pattern can never break. This is Guy and Smith's theorem."),
    NO_DRAWS(
            "Why must one of them win?",
            "G \\in \\mathcal{N} \\cup \\mathcal{P}",
            "G is N or P",
            "Every bite makes the bar smaller, so play must end, and there are no draws. Working back from the end, each position is a win either for the player who is to move or for the other one."),
    MISERE_NIM(
            "Why only at the end?",
            "{*} + {*} \\in \\mathcal{N},\\quad {*} \\in \\mathcal{P}",
            "* + * is N, * is P",
            "With just one heap above 1, the nim-sum is not 0. So a player who keeps leaving a nim-sum of 0 never makes that position, and is the one to be handed it. That player can then leave an even or an odd number of single counters at will, and so wins under either rule."),
    GENUS(
            "What is the genus?",
            "g^{\\gamma_0\\gamma_1\\gamma_2\\ldots}",
            "g^(c0 c1 c2 ...)",
            "The base is the Grundy value. The entries are the misère Grundy values of the game alone, with a heap of 2, with two such heaps, and so on, until two alternate. Each is a mex, but a game without moves counts as 1. Games are tame if all their positions have the genus of some Nim position, and then they add as those do."),
    MISERE_EQUALITY(
            "When are they equal?",
            "o(G + X) = o(H + X)",
            "G + X and H + X have one outcome, for all X",
            "Two games are equal if no third tells them apart. Under misère play a game plus itself need not be 0, so there is no difference to play. Impartial games are equal among impartial ones just if their simplest forms are the same."),
    RETROGRADE(
            "Why backwards?",
            "\\mathcal{P},\\ \\mathcal{N},\\ \\mathcal{D}",
            "P, N, D",
            "Each label rests only on earlier ones. So a winner who always moves to an earlier label reaches the end, and cannot be led round in a circle. A position that never gets a label has no move to a lost one, and has a move to another without a label. Neither player need lose there, and play goes on for ever."),
    SMITH(
            "Why these values?",
            "\\infty_{a,b} \\oplus n = \\infty_{a \\oplus n,\\, b \\oplus n}",
            "infinity(a,b) xor n = infinity(a xor n, b xor n)",
            "A vertex with a finite value plays like a Nim heap, since any move upwards can be answered by one back to the same value, nearer the end. From an infinite value the mover can always keep play going. So that is a win if some move leaves a nim-sum of 0, and a draw otherwise."),
    SIDES(
            "What are the sides?",
            "G = G^+ \\;\\&\\; G^-",
            "G = onside & offside",
            "Count every endless play as a win for Left, and the game has one value, its onside. Count it for Right, and it has its offside. One game is at least another if that holds on both sides. A stopper, in which play ends as long as the players take turns, is its own two sides."),
    REMOTENESS(
            "What is remoteness?",
            "r(G \\wedge H) = \\min(r(G), r(H))",
            "r(G and H) = min(r(G), r(H))",
            "A game without moves has remoteness 0. Any other has one more than the least even number among its options, or if there is none, than the greatest odd one. So even numbers are second-player wins. A move in every part can bring each number down by one, and so the part with the least number ends first."),
    SUSPENSE(
            "What is suspense?",
            "s(G \\vartriangle H) = \\max(s(G), s(H))",
            "s(G and H) = max(s(G), s(H))",
            "A game without moves has suspense 0. Any other has one more than the greatest even number among its options, or if there is none, than the least odd one. So even numbers are second-player wins. A move in every part that is left can bring each number down by one, and so the part with the greatest number ends last."),
    BIRTHDAY(
            "What is a birthday?",
            "b(G) = 1 + \\max b(G^L), b(G^R)",
            "b(G) = 1 + max b(G^L), b(G^R)",
            "Zero is born on day 0. Any other game is born on the day after the last of the options of its canonical form. So the birthday is the length of the longest run of moves in that form."),
    SIGN_EXPANSION(
            "What are the signs?",
            "x = \\{\\text{lesser beginnings} \\mid \\text{greater beginnings}\\}",
            "x = {lesser beginnings|greater beginnings}",
            "Each number is reached from 0 by one path down the tree of numbers, with a plus for each step to a greater number and a minus for each step to a lesser. Draw the pluses blue and the minuses red, and that path is a stalk with the number as its value. A cut leaves a beginning of the path. The path has a step for each day, so its length is the birthday."),
    BINARY_RULE(
            "Why binary?",
            "\\pm\\frac{1}{2^{k+1}} = \\frac{d}{2^k} - \\frac{1}{2^{k+1}}",
            "+-1/2^(k+1) = d/2^k - 1/2^(k+1)",
            "Take a stalk that is blue at the ground. The two edges at the first change of colour weigh one half together. Above them, the edge in place k weighs as much as a binary digit d in that place, less half of that place's worth. Here d is 1 for blue and 0 for red. In an endless stalk those halves add up to one half, which cancels the first two edges and leaves just the digits."),
    NORMAL_FORM(
            "Why term by term?",
            "x = r_0\\,\\omega^{y_0} + r_1\\,\\omega^{y_1} + \\cdots",
            "x = r0·omega^y0 + r1·omega^y1 + ...",
            "Every number is a sum of real multiples of falling powers of ω, in just one way. That is Conway's normal form. Each term is infinitely smaller than the one before, so such sums are added power by power, and the first term gives the sign. Gonshor showed that a number's stalk has a stretch for each term, in the same order."),
    ENDING(
            "Why does play end?",
            "\\omega \\to n \\to \\cdots \\to 0",
            "omega -> n -> ... -> 0",
            "A cut is made at some edge, and leaves a shorter stalk. The lengths are ordinals, and ordinals cannot go down for ever. A stalk of ω edges is finite after its first cut. So every play ends, though nobody can say beforehand how many moves it will take at most."),
    COST(
            "Why does each move cost?",
            "x^L < x < x^R",
            "x^L < x < x^R",
            "A number lies strictly between its options, so every move in it is a loss to the mover. If a sum of numbers is negative, Right still has a move that leaves at most 0. Otherwise 0 would fit between the options of the sum, and would be its value. The same holds for Left in a positive sum."),
    TRANSLATION(
            "Why leave the number alone?",
            "x + G = \\{x + G^L \\mid x + G^R\\}",
            "x + G = {x + G^L|x + G^R}",
            "Beside a short game that is no number, nobody need move in a number, however long that is. So the number is just added to each option, and then to the stops, the walls and the mean. The temperature stays as it was. This is number translation."),
    INFINITE_DAYS(
            "What is an infinite day?",
            "0, 1, 2, \\ldots, \\omega, \\omega + 1, \\ldots",
            "0, 1, 2, ..., omega, omega + 1, ...",
            "A game is born on the first day that comes after the birthdays of all its options. If those are all the finite days, there is no last one, and the game is born on day ω. The days go on through the ordinals."),
    ORDINAL_NIM(
            "Why digit by digit?",
            "(a\\omega + b) \\oplus (c\\omega + d) = (a \\oplus c)\\,\\omega + (b \\oplus d)",
            "(a·omega + b) xor (c·omega + d) = (a xor c)·omega + (b xor d)",
            "A move makes one heap any smaller ordinal. So it lowers one digit in base ω, and may then set the digits after that at will, just as a move in a finite heap does with its binary digits. Bouton's argument goes through unchanged. Ordinals cannot go down for ever, so play ends.");

    private final String question;
    private final String tex;
    private final String text;
    private final String words;

    Theorem(String question, String tex, String text, String words) {
        this.question = question;
        this.tex = tex;
        this.text = text;
        this.words = words;
    }

    @Override
    public Sentence label() {
        return Sentence.words(question);
    }

    /** The theorem as a step, beside the picture of the step that uses it. */
    public Step step(Supplier<Figure> picture) {
        return Step.of(words, Sentence.symbol(text, text, tex), picture);
    }
}
