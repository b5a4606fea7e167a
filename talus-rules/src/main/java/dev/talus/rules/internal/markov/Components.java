package dev.talus.rules.internal.markov;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.runtime.Meter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * The strongly connected components of a graph: the greatest sets of nodes that can all reach each other.
 *
 * <p>Every edge leads to the same component or an earlier one. Within a component the nodes stand in depth-first
 * postorder, so a node tends to follow its successors.
 *
 * <p>It is Tarjan's method in Pearce's form, which needs one number a node. The result holds two ints a node and two a
 * component. The search also holds three ints for each node on its path, and their edges not yet followed.
 */
public final class Components {
    /** Nodes are numbered from 0. */
    public interface Graph {
        int size();

        /** Is called once for each node that is covered. */
        void successors(int node, IntConsumer each);
    }

    private final Meter meter;
    private final int first;

    /**
     * By node, less {@link #first}: 0 until it is visited; then the least visit number, from 1, that it is known to
     * reach among nodes with no component yet; and at last the complement of its component.
     */
    private final int[] marks;

    /** The nodes of finished components fill it from the front. Those that wait for their root fill it from the back. */
    private final int[] nodes;

    private final BitSet cyclic = new BitSet();
    private final IntStack starts = new IntStack();
    private final IntStack levels = new IntStack();
    private int placed;
    private int waiting;
    private long bytes;

    private Components(int size, int first, Meter meter) {
        this.meter = meter;
        this.first = first;
        reserve(2L * Integer.BYTES * size + size / 4);
        marks = new int[size];
        nodes = new int[size];
        waiting = size;
        starts.push(0);
    }

    /** Covers the nodes from {@code first} on, and ignores edges to the nodes before it. */
    public static Components of(Graph graph, int first, Meter meter) {
        Components components = new Components(graph.size() - first, first, meter);
        components.new Search(graph).run();
        return components;
    }

    public int count() {
        return starts.size - 1;
    }

    /** Returns the index of a component's first node. That of {@link #count} is the number of nodes covered. */
    public int start(int component) {
        return starts.get(component);
    }

    /** Returns a node by its index in the list of all components' nodes. */
    public int node(int index) {
        return nodes[index];
    }

    public int[] nodes(int component) {
        return Arrays.copyOfRange(nodes, start(component), start(component + 1));
    }

    /** Takes a node that is covered. */
    public int componentOf(int node) {
        return ~marks[node - first];
    }

    /** Returns 0 if it leads to no other component, and else one more than the highest level among those that it leads to. */
    public int level(int component) {
        return levels.get(component);
    }

    /** Returns whether it has several nodes, or one with an edge to itself. */
    public boolean isCyclic(int component) {
        return cyclic.get(component);
    }

    private void reserve(long more) {
        bytes += more;
        meter.budget().checkMemory((double) bytes);
    }

    /** The depth-first search. It counts nodes from {@link #first}. */
    private final class Search implements IntConsumer {
        private final Graph graph;

        /** For each node on the path: the node before it and its {@link #level} so far, the complement of its visit number, and its edges to follow. */
        private final IntStack path = new IntStack();

        private final BitSet hasLoop = new BitSet();
        private int visits;
        private int edges;
        private int current;

        /** The least level that the edges seen so far allow, from the current node and its descendants in its component. */
        private int level;

        Search(Graph graph) {
            this.graph = graph;
        }

        void run() {
            for (int node = 0; node < marks.length; node++) {
                if (marks[node] == 0) {
                    searchFrom(node);
                }
            }
        }

        private void searchFrom(int root) {
            current = root;
            enter(root);
            while (path.size > 0) {
                int top = path.pop();
                if (top < 0) {
                    int finished = current;
                    leave(~top);
                    level = Math.max(path.pop(), marks[finished] > 0 ? level : 0);
                    current = path.pop();
                    reach(finished);
                } else if (marks[top] == 0) {
                    enter(top);
                } else {
                    reach(top);
                }
            }
        }

        private void enter(int node) {
            marks[node] = ++visits;
            path.push(current);
            path.push(level);
            level = 0;
            path.push(~visits);
            current = node;
            edges = 0;
            graph.successors(node + first, this);
            meter.spend(1 + edges);
        }

        @Override
        public void accept(int successor) {
            edges++;
            int node = successor - first;
            if (node == current) {
                hasLoop.set(node);
            } else if (node >= 0 && marks[node] == 0) {
                path.push(node);
            } else if (node >= 0) {
                reach(node);
            }
        }

        private void reach(int node) {
            if (marks[node] < 0) {
                level = Math.max(level, levels.get(~marks[node]) + 1);
            } else if (marks[node] < marks[current]) {
                marks[current] = marks[node];
            }
        }

        private void leave(int visit) {
            nodes[--waiting] = current + first;
            if (marks[current] < visit) {
                return;
            }
            // It is a root. Its component is what has waited since it was entered, with the latest to finish first.
            int component = count();
            int size = 0;
            while (waiting + size < nodes.length && marks[nodes[waiting + size] - first] >= visit) {
                marks[nodes[waiting + size++] - first] = ~component;
            }
            for (int low = waiting, high = waiting + size - 1; low < high; low++, high--) {
                int swapped = nodes[low];
                nodes[low] = nodes[high];
                nodes[high] = swapped;
            }
            System.arraycopy(nodes, waiting, nodes, placed, size);
            waiting += size;
            placed += size;
            starts.push(placed);
            levels.push(level);
            if (size > 1 || hasLoop.get(current)) {
                cyclic.set(component);
            }
        }
    }

    /** It grows by pages, so that nothing large is copied. The first starts short, as most graphs are small. */
    private final class IntStack {
        private static final int PAGE_BITS = 14;
        private static final int PAGE = 1 << PAGE_BITS;

        private int[][] pages = {new int[16]};
        private int capacity = 16;
        private int size;

        void push(int value) {
            if (size == capacity) {
                grow();
            }
            pages[size >>> PAGE_BITS][size++ & (PAGE - 1)] = value;
        }

        int pop() {
            return get(--size);
        }

        int get(int index) {
            return pages[index >>> PAGE_BITS][index & (PAGE - 1)];
        }

        private void grow() {
            int more = Math.min(size, PAGE);
            if (capacity > Integer.MAX_VALUE - more) {
                throw new OutOfBudgetException(Shortage.MEMORY);
            }
            reserve((long) more * Integer.BYTES);
            capacity += more;
            int page = size >>> PAGE_BITS;
            if (page == pages.length) {
                pages = Arrays.copyOf(pages, 2 * page);
            }
            pages[page] = page == 0 ? Arrays.copyOf(pages[0], 2 * size) : new int[PAGE];
        }
    }
}
