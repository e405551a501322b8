package org.hackenbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Splitter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.InvalidPathException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.hackenbench.compute.LimitException;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Formula;
import org.hackenbench.notation.NotationException;

/** The streams of one run. They are UTF-8 whatever the locale, except on a Windows console that has another code page. */
public record Console(InputStream in, PrintWriter out, PrintWriter err, Charset charset) {
    static final int OK = 0;
    static final int REFUSED = 1;
    static final int USAGE = 2;
    private static final Map<Character, String> ASCII_STAND_INS = Splitter.on("  ")
            .withKeyValueSeparator(' ')
            .split("– -  − -  … ...  ↑ ^  ↓ v  ∗ *  ≤ <=  ≥ >=  ‖ ||  ′ '  “ \"  ” \"")
            .entrySet()
            .stream()
            .collect(toMap(sign -> sign.getKey().charAt(0), Map.Entry::getValue));

    public static Console of(InputStream in, OutputStream out, OutputStream err) {
        return of(in, out, err, new Properties());
    }

    public static Console of(InputStream in, OutputStream out, OutputStream err, Properties system) {
        Charset charset = charset(system, "stdout.encoding");
        return new Console(in, writer(out, charset), writer(err, charset(system, "stderr.encoding")), charset);
    }

    /** Java 17 names an encoding only for a console, under "sun.". Later ones give any other stream the system's own. */
    private static Charset charset(Properties system, String key) {
        return Optional.ofNullable(system.getProperty(key, system.getProperty("sun." + key)))
                .filter(name -> !name.equals(system.getProperty("native.encoding")))
                .filter(name -> system.getProperty("os.name", "").startsWith("Windows") && Charset.isSupported(name))
                .map(Charset::forName)
                .orElse(UTF_8);
    }

    private static PrintWriter writer(OutputStream stream, Charset charset) {
        CharsetEncoder encoder = charset.newEncoder();
        if (charset.equals(UTF_8)) {
            return new PrintWriter(stream, true, charset);
        }
        return new PrintWriter(stream, true, charset) {
            @Override
            public void write(String text, int from, int length) {
                StringBuilder plain = new StringBuilder();
                for (char sign : text.substring(from, from + length).toCharArray()) {
                    plain.append(encoder.canEncode(sign) ? sign : ASCII_STAND_INS.getOrDefault(sign, "?"));
                }
                super.write(plain.toString(), 0, plain.length());
            }
        };
    }

    /** The format that was asked for, or ASCII if the console would garble it. */
    Format showable(Format wanted) {
        if (wanted != Format.UNICODE || charset.equals(UTF_8)) {
            return wanted;
        }
        warn("this console cannot show all of Unicode, so values are in ASCII. Run chcp 65001 first.");
        return Format.TEXT;
    }

    /** Reads a text, and says how it read whatever might mislead. */
    Formula read(String text, Evaluator evaluator) {
        Formula formula = evaluator.read(text);
        formula.hints().forEach(hint -> err.println("note: " + hint));
        return formula;
    }

    /** A refusal gives its own cause. Anything else is a fault of ours. */
    static String cause(RuntimeException failure) {
        boolean refusal = failure instanceof NotationException
                || failure instanceof ArgumentException
                || failure instanceof LimitException
                || failure instanceof InvalidPathException
                || failure instanceof UncheckedIOException;
        return refusal
                ? String.valueOf(failure.getMessage())
                : "Hackenbench failed, through no fault of yours: " + failure;
    }

    void warn(String warning) {
        err.println("warning: " + warning);
    }

    int refuse(String cause) {
        err.println("error: " + cause);
        return REFUSED;
    }
}
