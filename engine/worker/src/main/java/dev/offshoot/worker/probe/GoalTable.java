package dev.offshoot.worker.probe;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What the numbers in an overlay's hooks mean. The coordinator writes it and each worker reads it.
 *
 * <p>A <i>step</i> is a method's entry or a branch edge. The first steps are the entries, numbered as the methods are.
 */
public final class GoalTable {
    /** Through how many boolean calls, one inside another, a distance sees. */
    public static final int DEEPEST_FLAG = 2;

    final int methodCount;
    final int stepCount;
    final int[][] goalsByProbe;
    final int[][] stepsByLevel;
    final int[][] levelsByGoal;
    final int[][] levelsByEdge;
    final List<Decision> decisions;

    /**
     * Takes the arrays over, without copying them.
     *
     * @param goalsByProbe the goals that each probe covers
     * @param stepsByLevel the steps of each approach level; goals share levels
     * @param levelsByGoal each goal's approach, nearest first
     * @param levelsByEdge for an edge that a boolean call decides, the approach to that answer in the callee
     */
    public GoalTable(
            int methodCount,
            int stepCount,
            int[][] goalsByProbe,
            int[][] stepsByLevel,
            int[][] levelsByGoal,
            int[][] levelsByEdge,
            List<Decision> decisions) {
        this.methodCount = methodCount;
        this.stepCount = stepCount;
        this.goalsByProbe = goalsByProbe;
        this.stepsByLevel = stepsByLevel;
        this.levelsByGoal = levelsByGoal;
        this.levelsByEdge = levelsByEdge;
        this.decisions = decisions;
    }

    static GoalTable empty() {
        return new GoalTable(0, 0, new int[0][], new int[0][], new int[0][], new int[0][], new ArrayList<>());
    }

    public void write(Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeInt(methodCount);
            out.writeInt(stepCount);
            writeRows(out, goalsByProbe);
            writeRows(out, stepsByLevel);
            writeRows(out, levelsByGoal);
            writeRows(out, levelsByEdge);
            out.writeInt(decisions.size());
            for (Decision decision : decisions) {
                out.writeUTF(decision.test.name());
                out.writeUTF(decision.operands.name());
                writeRows(out, decision.steps, decision.probes, decision.keys, decision.exitByKey);
                out.writeInt(decision.strings.length);
                for (String string : decision.strings) {
                    out.writeUTF(string);
                }
                writeRows(out, decision.exitByString);
            }
        }
    }

    /** How many goals the table in a file has. */
    public static int goalCountIn(Path file) throws IOException {
        return read(file).levelsByGoal.length;
    }

    static GoalTable read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            GoalTable table = new GoalTable(
                    in.readInt(),
                    in.readInt(),
                    readRows(in),
                    readRows(in),
                    readRows(in),
                    readRows(in),
                    new ArrayList<>());
            for (int left = in.readInt(); left > 0; left--) {
                table.decisions.add(readDecision(in));
            }
            return table;
        }
    }

    private static Decision readDecision(DataInputStream in) throws IOException {
        Decision.Test test = Decision.Test.valueOf(in.readUTF());
        Decision.Operands operands = Decision.Operands.valueOf(in.readUTF());
        int[][] rows = readRows(in);
        String[] strings = new String[in.readInt()];
        for (int i = 0; i < strings.length; i++) {
            strings[i] = in.readUTF();
        }
        return new Decision(test, operands, rows[0], rows[1], rows[2], rows[3], strings, readRows(in)[0]);
    }

    private static void writeRows(DataOutputStream out, int[]... rows) throws IOException {
        out.writeInt(rows.length);
        for (int[] row : rows) {
            out.writeInt(row.length);
            for (int value : row) {
                out.writeInt(value);
            }
        }
    }

    private static int[][] readRows(DataInputStream in) throws IOException {
        int[][] rows = new int[in.readInt()][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = new int[in.readInt()];
            for (int i = 0; i < rows[row].length; i++) {
                rows[row][i] = in.readInt();
            }
        }
        return rows;
    }
}
