package org.hackenbench.figure;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.reflect.Reflection;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.scilab.forge.jlatexmath.Atom;
import org.scilab.forge.jlatexmath.MacroInfo;
import org.scilab.forge.jlatexmath.SpaceAtom;
import org.scilab.forge.jlatexmath.StrutBox;
import org.scilab.forge.jlatexmath.SymbolAtom;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXEnvironment;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXParser;
import org.scilab.forge.jlatexmath.TypedAtom;

/** Respells a formula wherever JLaTeXMath would set it otherwise than LaTeX does, and teaches it slots. */
final class LibraryDialect {
    /** TeX spaces a group like a letter. The library forgets that for one that opens a formula, a group or a cell. */
    private static final Pattern OPENING_GROUP =
            Pattern.compile("(?<=^|(?<!\\\\)\\{|style |(?<!\\\\)& |\\\\left.{1,2} )\\{(?!}[^ ])");

    /** LaTeX gives each row of a table at least the height of a line. */
    private static final Pattern ROW = Pattern.compile(
            "(?:\\\\begin\\{(?!small)[a-z]+}(?:\\{[lcr|]+})? | \\\\\\\\ )(?:\\\\hline )*+(?!\\\\multicolumn| \\\\end)");

    private static final List<Tint> TINTS = List.of(Tint.values());
    private static final Pattern SMALL_CAPITALS = Pattern.compile("\\\\textsc\\{([^{}]*)}");
    /** The library spaces the signs among words as it does in a formula. */
    private static final Pattern WORDS = Pattern.compile("\\\\text(?:bf|it|sf|tt)?\\{[^{}]*}");

    /** The library makes a big bar shorter than a plain one. */
    private static final Pattern BIG_BAR = Pattern.compile("\\\\([Bb]igg?)(\\\\?\\|)");

    private static final ImmutableMap<String, Double> BIG =
            ImmutableMap.of("big", 0.85, "Big", 1.15, "bigg", 1.45, "Bigg", 1.75);
    /** Beside an explicit space the library drops that of a relation, so a bar would run into its neighbour. */
    private static final Pattern TIGHT_BAR =
            Pattern.compile("\\\\! *(?=\\\\(?:short)?(?:mid|parallel)\\b)|(?<=\\\\(?:short)?mid ?)\\\\!(?! *\\\\!)");

    /** After a middle bar, as after any opening, a sign is that of a number. */
    private static final Pattern SIGN_AFTER_BAR =
            Pattern.compile("(\\\\middle ?(?:\\\\?\\||\\\\[vV]ert)(?:\\\\[,;:]|\\\\mathrel\\{}| )*+)(-|\\\\pm\\b)");

    /** A bold plus or minus with a subscript is tiny or miny. */
    private static final Pattern TINY = Pattern.compile("\\\\boldsymbol\\{([-+])}(?=} ?_)");

    /** So is one that opens a group after another. */
    private static final Pattern SIGN_IN_GROUP = Pattern.compile("(?<=}\\{)-(?!})");

    private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7f]");
    private static final ImmutableMap<String, String> RESPELLED = ImmutableMap.<String, String>builder()
            .put("\\begin{cases}", "\\left\\{\\begin{array}{ll}")
            .put("\\end{cases}", "\\end{array}\\right.")
            .put("\\begin{array}", "{\\textstyle\\begin{array}")
            .put("\\end{array}", "\\end{array}}")
            .put("\\begin{matrix}", "{\\textstyle\\begin{matrix}")
            .put("\\end{matrix}", "\\end{matrix}}")
            .put("\\begin{aligned}", "{\\displaystyle\\begin{aligned}")
            .put("\\end{aligned}", "\\end{aligned}}")
            .put("\\begin{gathered}", "{\\displaystyle\\begin{gathered}")
            .put("\\end{gathered}", "\\end{gathered}}")
            .put("\\hookrightarrow ", "\\mathrel{\\hookrightarrow}")
            .put("\\hookleftarrow ", "\\mathrel{\\hookleftarrow}")
            .put("@", "\\@ ")
            .put("\\boxed{", "\\boxed{\\displaystyle ")
            .buildOrThrow();

    static {
        // The library lists its own commands when this class of its own is loaded.
        Reflection.initialize(TeXFormula.class);
        // Braces round a sign change that very object, so that after one {+} no plus would ever get its space again.
        SymbolAtom.symbols = Maps.transformValues(SymbolAtom.symbols, sign -> (SymbolAtom) sign.clone());
        // LaTeX spaces a fraction like a letter. The library's gap makes a sign before one look like a subtraction.
        for (String name : List.of("frac", "genfrac")) {
            MacroInfo own = requireNonNull(MacroInfo.Commands.get(name));
            MacroInfo.Commands.put(name, new MacroInfo(own.nbArgs) {
                @Override
                public Object invoke(TeXParser parser, String[] arguments) {
                    return new TypedAtom(TeXConstants.TYPE_ORDINARY, TeXConstants.TYPE_ORDINARY, (Atom)
                            own.invoke(parser, arguments));
                }
            });
        }
        define("hbstrut", 0, arguments -> new SpaceAtom(TeXConstants.UNIT_EM, 0, 0.7f, 0.2f));
        define(
                "hbslot",
                3,
                arguments -> slot(
                        Integer.parseInt(arguments[1]),
                        Float.parseFloat(arguments[2]),
                        Float.parseFloat(arguments[3])));
        define("hbheavy", 1, arguments -> heavy(arguments[1].equals("+")));
        define("hbletter", 1, arguments -> letter(Character.toString(Integer.parseInt(arguments[1]))));
    }

    private LibraryDialect() {}

    static String of(String formula) {
        String tex = Slot.replace(
                formula, (index, width, height) -> "\\hbslot{" + index + "}{" + width + "}{" + height + "}");
        tex = OPENING_GROUP.matcher(tex).replaceAll("\\\\mathord{");
        tex = ROW.matcher(tex).replaceAll("$0\\\\hbstrut ");
        tex = SMALL_CAPITALS.matcher(tex).replaceAll("\\\\textsc{\\\\text{$1}}");
        tex = WORDS.matcher(tex)
                .replaceAll(words ->
                        Matcher.quoteReplacement(words.group().replaceAll("(?<!\\\\)[:+=*,;]", "\\\\mathord{$0}")));
        tex = TINY.matcher(tex).replaceAll("\\\\hbheavy{$1}");
        tex = TIGHT_BAR.matcher(tex).replaceAll("\\\\hspace{0.11em}");
        tex = SIGN_IN_GROUP.matcher(tex).replaceAll("\\\\mathord{-}");
        tex = SIGN_AFTER_BAR.matcher(tex).replaceAll("$1\\\\mathord{$2}");
        tex = BIG_BAR.matcher(tex)
                .replaceAll(bar -> Matcher.quoteReplacement(
                        "\\mathord{\\left" + bar.group(2) + "\\vspace{" + BIG.get(bar.group(1)) + "em}\\right.}"));
        tex = BEYOND_ASCII.matcher(tex).replaceAll(letter -> Matcher.quoteReplacement(spelled(letter.group())));
        for (Map.Entry<String, String> entry : RESPELLED.entrySet()) {
            tex = tex.replace(entry.getKey(), entry.getValue());
        }
        for (Tint tint : Tint.values()) {
            tex = tex.replace(tint.command(), "\\textcolor{1,1," + TINTS.indexOf(tint) + "}");
        }
        return tex;
    }

    /** Each tint passes through the library as a colour that nothing else has. */
    static @Nullable Tint tintOf(Color colour) {
        return colour.getRed() == 1 ? TINTS.get(colour.getBlue()) : null;
    }

    /** The library has the Latin letters. Others come from the font of the words. */
    private static String spelled(String letter) {
        int code = letter.codePointAt(0);
        String known = ImmutableMap.of(
                        "–",
                        "\\textendash{}",
                        "—",
                        "\\textemdash{}",
                        "‘",
                        "\\jlatexmathlapos{}",
                        "’",
                        "\\textapos{}",
                        "“",
                        "\\jlatexmathlapos\\jlatexmathlapos{}",
                        "”",
                        "\\textapos\\textapos{}")
                .get(letter);
        boolean latin = code >= 0xC0 && code < 0x180 && TeXFormula.symbolFormulaMappings[code] != null;
        return known != null ? known : latin ? letter : "\\hbletter{" + code + "}";
    }

    private static void define(String name, int parameters, Function<String[], Atom> meaning) {
        MacroInfo.Commands.put(name, new MacroInfo(parameters) {
            @Override
            public Object invoke(TeXParser parser, String[] arguments) {
                return meaning.apply(arguments);
            }
        });
    }

    private static Atom slot(int index, float width, float height) {
        Rectangle2D room = new Rectangle2D.Double(0, -height / 2 - Slot.AXIS, width, height);
        return drawn(
                room,
                (graphics, place) -> ((FormulaSetter) graphics)
                        .slot(index, place.createTransformedShape(room).getBounds2D()));
    }

    private static Atom letter(String letter) {
        Glyphs glyphs = Typesetter.set(TextRun.words(letter));
        double scale = 1 / Typesetter.MATH_AMONG_WORDS;
        Rectangle2D room = new Rectangle2D.Double(
                0, -glyphs.ascent() * scale, glyphs.width() * scale, (glyphs.ascent() + glyphs.descent()) * scale);
        return drawn(
                room,
                (graphics, place) -> graphics.fill(place.createTransformedShape(
                        glyphs.outline().at(Point.ORIGIN, scale).path())));
    }

    /** The sign of tiny or miny, much heavier than a plus or a minus, so that miny-2 is not read as −2. */
    private static Atom heavy(boolean plus) {
        Area sign = new Area(new Rectangle2D.Double(0.06, -Slot.AXIS - 0.07, 0.8, 0.14));
        if (plus) {
            sign.add(new Area(new Rectangle2D.Double(0.39, -Slot.AXIS - 0.38, 0.14, 0.76)));
        }
        return drawn(
                new Rectangle2D.Double(0, -Slot.AXIS - 0.38, 0.89, 0.76),
                (graphics, place) -> graphics.fill(place.createTransformedShape(sign)));
    }

    /** Something of our own drawing, whose room is given in ems from the start of its baseline. */
    private static Atom drawn(Rectangle2D room, BiConsumer<Graphics2D, AffineTransform> painter) {
        return new Atom() {
            @Override
            public StrutBox createBox(TeXEnvironment environment) {
                float em = environment.getTeXFont().getEM(environment.getStyle());
                return new StrutBox(
                        em * (float) room.getWidth(), em * (float) -room.getMinY(), em * (float) room.getMaxY(), 0) {
                    @Override
                    public void draw(Graphics2D graphics, float x, float y) {
                        painter.accept(graphics, new AffineTransform(em, 0, 0, em, x, y));
                    }
                };
            }
        };
    }
}
