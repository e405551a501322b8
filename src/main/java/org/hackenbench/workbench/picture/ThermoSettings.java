package org.hackenbench.workbench.picture;

import java.util.List;
import org.hackenbench.workbench.lecture.Setting;

/**
 * The settings of the thermograph.
 *
 * @param parts whether the parts are laid over their sum
 * @param pins the expressions of other games to lay over it
 */
public record ThermoSettings(boolean belowZero, boolean parts, List<String> pins) {
    public static final Setting<ThermoSettings> KEY =
            new Setting<>(ThermoSettings.class, new ThermoSettings(false, false, List.of()));

    public ThermoSettings withPins(List<String> next) {
        return new ThermoSettings(belowZero, parts, List.copyOf(next));
    }
}
