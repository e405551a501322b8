package org.hackenbench.diagram;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.theory.HugeHeap;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.CompoundForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.MultipleForm;
import org.hackenbench.value.Player;
import org.hackenbench.value.SumForm;

/**
 * The tree of a form, with Left's moves down to the left and Right's down to the right. A node's pick id is its path
 * from the root, such as "/L0/R2". The root's is "".
 */
public final class GameTree {
    private static final int MOST_BRANCHES = 8;
    private static final double LEVEL = 58;
    private static final double GAP = 10;
    private static final double SIZE = 16;
    private static final int SYMBOLS = 16;
    private static final int WRITTEN_SYMBOLS = 44;
    private static final int MORE = -1;

    /** The room of a picture at a leaf. */
    public static final Rect CARD = Rect.around(Point.ORIGIN, 130, 96);

    private final Set<String> open;
    private final Naming naming;
    private final Function<Game, String> names;
    private final Function<Form, Optional<Figure>> pictures;
    private final Map<String, Point> places = new HashMap<>();
    private final Map<String, Form> forms = new HashMap<>();
    private final Map<String, Line> branches = new HashMap<>();
    private final Figure figure;

    /** A subtree, whose children are placed relative to its root. */
    record Node(
            String path,
            Shape shape,
            Figure picture,
            boolean answer,
            List<Child> children,
            double left,
            double right) {}

    record Child(Player player, Node node, double x) {}

    private enum Naming {
        AS_WRITTEN,
        VALUES,
        VALUES_UNDER_G
    }

    private GameTree(
            Form root,
            Set<String> open,
            Naming naming,
            Function<Game, String> names,
            Function<Form, Optional<Figure>> pictures) {
        this.names = names;
        this.pictures = pictures;
        this.open = open;
        this.naming = naming;
        List<Mark> lines = new ArrayList<>();
        List<Mark> nodes = new ArrayList<>();
        Node top = measure(root, "", true);
        place(top, Point.ORIGIN, lines, nodes);
        figure = new Figure(lines).behind(new Figure(nodes)).describedWhole(answers -> TreeWords.of(top, answers));
    }

    /** The tree with the given nodes opened, and every node labelled by its value, which the caller names in TeX. */
    public static GameTree named(Form root, Set<String> open, Function<Game, String> names) {
        return new GameTree(root, open, Naming.VALUES, names, any -> Optional.empty());
    }

    /** Calls the root G and labels the other nodes by their values, for a game whose value is still being sought. */
    public static GameTree labelled(Form root, Set<String> open, Function<Game, String> names) {
        return new GameTree(root, open, Naming.VALUES_UNDER_G, names, any -> Optional.empty());
    }

    /** The tree with no values, and so with no labels but what was typed. */
    public static GameTree bare(Form root, Set<String> open) {
        return new GameTree(root, open, Naming.AS_WRITTEN, GameTree::name, any -> Optional.empty());
    }

    /**
     * The tree as far as it was written out, within a number of nodes. It gives no value away. A leaf that has a
     * picture is shown as that.
     */
    public static GameTree asWritten(Form root, int mostNodes, Function<Form, Optional<Figure>> pictures) {
        boolean leaf = !isWrittenOut(root) || pictures.apply(root).isPresent();
        return new GameTree(
                root,
                leaf ? Set.of() : opened(root, mostNodes, BracesForm.class::isInstance),
                Naming.AS_WRITTEN,
                GameTree::name,
                pictures);
    }

    private static String name(Game game) {
        return Printer.foldedName(game, Format.LATEX, SYMBOLS);
    }

    /** The root, and as many nodes below it as fit, the highest first. Numbers that were written as such stay closed. */
    public static Set<String> opened(Form root, int mostNodes) {
        return opened(root, mostNodes, GameTree::isWorthOpening);
    }

    /** Opens as many nodes as fit without solving anything, so a function's result stays closed too. */
    public static Set<String> openedBare(Form root, int mostNodes) {
        return isWrittenOut(root)
                ? opened(root, mostNodes, form -> isWrittenOut(form) && isWorthOpening(form))
                : Set.of();
    }

    private static boolean isWorthOpening(Form form) {
        return !(form instanceof Form.Canonical named && named.value().isNumber());
    }

    /** Options that go on with dots are one leaf. */
    private static boolean isWrittenOut(Form form) {
        return form.isListable() || form instanceof BracesForm;
    }

    /** Whether a form is plainly one with too many options for any tree, and so stays a leaf. */
    public static boolean isEndless(Form form) {
        return form instanceof LongName
                || (form instanceof PositionForm tree
                        && tree.position() instanceof LongPosition own
                        && own.hasEndlessMoves())
                || ((form instanceof SumForm || form instanceof MultipleForm || form instanceof CompoundForm)
                        && form.parts().stream().anyMatch(GameTree::isEndless));
    }

    private static Set<String> opened(Form root, int mostNodes, Predicate<Form> wanted) {
        Set<String> open = new HashSet<>();
        Deque<Map.Entry<String, Form>> queue = new ArrayDeque<>(List.of(Map.entry("", root)));
        int nodes = 1;
        while (!queue.isEmpty()) {
            Map.Entry<String, Form> next = queue.remove();
            Map<String, Form> children = new LinkedHashMap<>();
            for (Player player : Player.values()) {
                List<Form> options = shown(next.getValue(), player);
                for (int i = 0; i < options.size(); i++) {
                    children.put(path(next.getKey(), player, i), options.get(i));
                }
            }
            if (open.isEmpty() || nodes + children.size() <= mostNodes) {
                open.add(next.getKey());
                nodes += children.size();
                children.entrySet().stream()
                        .filter(child -> wanted.test(child.getValue()))
                        .forEach(queue::add);
            }
        }
        return open;
    }

    public static String path(String parent, Player player, int index) {
        return parent + (player == Player.LEFT ? "/L" : "/R") + index;
    }

    public Figure figure() {
        return figure;
    }

    public Optional<Point> place(String path) {
        return Optional.ofNullable(places.get(path));
    }

    public Optional<Form> form(String path) {
        return Optional.ofNullable(forms.get(path));
    }

    /** What is written on a node, in words that say whose option it is. */
    public TextRun words(String path) {
        List<TextRun> labels = figure.filter(mark -> mark.isAmong(Set.of(path)))
                .labels()
                .map(TextShape::text)
                .toList();
        return Prose.of(
                "{}'s option {}",
                path.startsWith("/L", path.lastIndexOf('/')) ? "Left" : "Right",
                Prose.joined(" ", labels));
    }

    /** Where a move from the root is pointed at: its line, or that to the dots, or the root itself if it is closed. */
    public Shape site(Player player, int index) {
        Line branch = branches.getOrDefault(path("", player, index), branches.get(path("", player, MORE)));
        return branch != null ? branch : new Box(figure.bounds(), 8);
    }

    /** The first options, and one more if there are more than are drawn. */
    private static List<Form> shown(Form form, Player player) {
        Budget.poll();
        Form named = form instanceof CallForm call ? call.result() : form;
        Form listed = named instanceof Form.Canonical heap && HugeHeap.isHuge(heap.value())
                ? Form.of(Game.nimber(HugeHeap.LISTED).plus(heap.value().number()))
                : named;
        List<Form> options = listed instanceof BracesForm braces && !braces.isListable()
                ? braces.asWritten(player)
                : isEndless(listed) ? List.of() : listed.options(player);
        return options.subList(0, Math.min(options.size(), MOST_BRANCHES + 1));
    }

    /** A node is given if it was written as it stands: the root, and the options of braces that are given. */
    private Node measure(Form form, String path, boolean given) {
        forms.put(path, form);
        List<Child> children = new ArrayList<>();
        boolean opened = open.contains(path) && (naming != Naming.AS_WRITTEN || isWrittenOut(form));
        for (Player player : opened ? Player.values() : new Player[0]) {
            children.addAll(side(shown(form, player), path, player, given && form instanceof BracesForm));
        }
        Optional<Figure> picture = children.isEmpty() ? pictures.apply(form) : Optional.empty();
        if (picture.isPresent()) {
            Figure card = picture.get().within(CARD);
            return node(path, new Box(card.bounds().grown(6), 6), card, false, children);
        }
        String tex = switch (naming) {
            case AS_WRITTEN -> children.isEmpty() ? unsolved(form, given, opened) : "";
            default -> naming == Naming.VALUES_UNDER_G && path.isEmpty() ? "G" : value(form);
        };
        boolean answer = naming != Naming.AS_WRITTEN && !(given && form instanceof Form.Canonical);
        return node(path, label(tex), Figure.EMPTY, answer, children);
    }

    private String value(Form form) {
        if (form instanceof LongName.Dots) {
            return Printer.foldedForm(form, Format.LATEX, WRITTEN_SYMBOLS);
        }
        return form.isLong()
                ? Printer.foldedName(LongGame.valueOf(form), Format.LATEX, WRITTEN_SYMBOLS)
                : names.apply(Game.valueOf(form));
    }

    /** A bare dot means that nobody can move, so a leaf that can go on is spelt out, or else shown as dots. */
    private static String unsolved(Form leaf, boolean given, boolean opened) {
        if (given || leaf.isWritten()) {
            return Printer.foldedForm(leaf, Format.LATEX, leaf.isWritten() ? SYMBOLS : WRITTEN_SYMBOLS);
        }
        boolean ended = !isEndless(leaf)
                && (opened
                        || (leaf.isListable()
                                && Stream.of(Player.values())
                                        .allMatch(player -> shown(leaf, player).isEmpty())));
        return ended ? "" : "\\cdots";
    }

    private List<Child> side(List<Form> options, String parent, Player player, boolean given) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < options.size(); i++) {
            nodes.add(
                    i < MOST_BRANCHES ? measure(options.get(i), path(parent, player, i), given) : dots(parent, player));
        }
        List<Child> children = new ArrayList<>();
        double used = GAP / 2;
        for (Node node : player == Player.LEFT ? Lists.reverse(nodes) : nodes) {
            double inner = player == Player.LEFT ? node.right : -node.left;
            double distance = Math.max(used + inner, LEVEL / 2);
            children.add(new Child(player, node, -player.sign() * distance));
            used = distance - inner + node.right - node.left + GAP;
        }
        return children;
    }

    private static Node dots(String parent, Player player) {
        return node(path(parent, player, MORE), label("\\cdots"), Figure.EMPTY, false, List.of());
    }

    /** A node with nothing to say is a dot. */
    private static Shape label(String tex) {
        return tex.isEmpty()
                ? new Disc(Point.ORIGIN, 5)
                : TextShape.math(tex, Point.ORIGIN, SIZE).onTag();
    }

    private static Node node(String path, Shape shape, Figure picture, boolean answer, List<Child> children) {
        double left = shape.bounds().left();
        double right = shape.bounds().right();
        for (Child child : children) {
            left = Math.min(left, child.x + child.node.left);
            right = Math.max(right, child.x + child.node.right);
        }
        return new Node(path, shape, picture, answer, children, left, right);
    }

    private void place(Node node, Point at, List<Mark> lines, List<Mark> nodes) {
        places.put(node.path, at);
        Role role = node.shape instanceof Disc ? Role.VERTEX : node.shape instanceof Box ? Role.CARD : Role.TAG;
        nodes.add(
                Mark.of(node.shape.placed(Placement.shift(at)), role, node.path).answerIf(node.answer));
        node.picture.placed(Placement.shift(at)).marks().forEach(mark -> nodes.add(mark.picking(node.path)));
        double drop = Math.max(LEVEL, (node.right - node.left) / 6);
        for (Child child : node.children) {
            double rise = child.node.shape instanceof Box card
                    ? card.bounds().height() / 2
                    : child.node.shape instanceof Disc ? 0 : SIZE / 2;
            Point below = at.plus(child.x, drop + Math.max(0, rise - SIZE / 2));
            Line branch = Line.between(at, below.plus(0, -rise), 2.6);
            branches.put(child.node.path, branch);
            lines.add(Mark.of(branch, child.player == Player.LEFT ? Role.LEFT : Role.RIGHT, child.node.path));
            place(child.node, below, lines, nodes);
        }
    }
}
