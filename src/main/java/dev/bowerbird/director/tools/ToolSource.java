package dev.bowerbird.director.tools;

import java.util.List;

/** A bean that offers tools. */
public interface ToolSource {

    List<Tool> tools();
}
