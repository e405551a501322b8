package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsEnvironment;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.ModifierAdjustment;
import net.bytebuddy.description.modifier.FieldManifestation;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;
import net.bytebuddy.matcher.ElementMatchers;
import net.bytebuddy.pool.TypePool;
import org.hackenbench.ui.kit.Host;
import org.testfx.api.FxToolkit;

/**
 * With {@code -Dhackenbench.commandKey=true}, gives the window's tests the keys of macOS on another system. JavaFX
 * decides those by constants in its PlatformUtil, and TestFX, RichTextFX and the program by {@code os.name}. All are
 * changed once the toolkit and all fonts have started as those of the real system.
 */
final class CommandKey {
    private CommandKey() {}

    static void useIfAsked() throws ReflectiveOperationException, TimeoutException {
        if (!Boolean.getBoolean("hackenbench.commandKey") || Host.current() == Host.MACOS) {
            return;
        }
        Class<?> platform = loadedWithoutConstants("com.sun.javafx.PlatformUtil");
        FxToolkit.registerPrimaryStage();
        WindowFixture.read(() -> new Text("fonts").getLayoutBounds());
        GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts();
        for (String system : List.of("MAC", "LINUX", "WINDOWS")) {
            Field field = platform.getDeclaredField(system);
            field.setAccessible(true);
            field.setBoolean(null, system.equals("MAC"));
        }
        System.setProperty("os.name", "Mac OS X");
        KeyEvent withCommand = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.A, false, false, false, true);
        assertThat(withCommand.isShortcutDown()).isTrue();
    }

    /** Byte Buddy comes with AssertJ. */
    private static Class<?> loadedWithoutConstants(String name) throws ReflectiveOperationException {
        ClassLoader loader = CommandKey.class.getClassLoader();
        Class<?> neighbour = Class.forName("com.sun.javafx.UnmodifiableArrayList");
        return new ByteBuddy()
                .redefine(
                        TypePool.Default.of(loader).describe(name).resolve(),
                        ClassFileLocator.ForClassLoader.of(loader))
                .visit(new ModifierAdjustment()
                        .withFieldModifiers(ElementMatchers.fieldType(boolean.class), FieldManifestation.PLAIN))
                .make()
                .load(
                        loader,
                        ClassLoadingStrategy.UsingLookup.of(
                                MethodHandles.privateLookupIn(neighbour, MethodHandles.lookup())))
                .getLoaded();
    }
}
