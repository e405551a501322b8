<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules keep files small and names plain. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="FileLength">
    <property name="max" value="350"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="MissingJavadocType"/>
    <module name="RegexpSinglelineJava">
      <property name="format" value="KeyCode\.(CONTROL|META|COMMAND)\b|CONTROL_DOWN|&quot;[^&quot;]*Ctrl\+"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="The shortcut key is Command on macOS. Use KeyCode.SHORTCUT, or Shortcut+ in a text."/>
    </module>
  </module>
</module>
