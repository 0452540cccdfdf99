import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/**
 * Runs many cases in one JVM, each with newly loaded classes, so that no static field carries over unasked.
 *
 * Arguments: the folder of classes, the driver's file, and the most bytes a case may print.
 * A request is a line: class, method, int argument, milliseconds allowed, standard input in Base64,
 * and whether to keep the classes of the case before.
 * A reply is what the case printed, then a line: MARK, how it ended, a space, and any detail.
 */
public class Runner {
    static final String MARK = "\0runner ";
    static final OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    static final int STRETCH = 10, MOST_THREADS = 200, LONGEST_TICK = 200;
    static String driverFile;
    static int mostOutput;
    static volatile Thread worker;

    public static void main(String[] args) throws Exception {
        URL[] classes = {new File(args[0]).toURI().toURL()};
        // Our own classes are left out of sight, so that a student may have a Runner too.
        ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
        driverFile = args[1];
        mostOutput = Integer.parseInt(args[2]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() { reply("exited", place(worker.getStackTrace())); }
        });
        reply("ready", "");
        URLClassLoader loader = new URLClassLoader(classes, platform);
        for (String line; (line = requests.readLine()) != null; ) {
            String[] request = line.split(" ", -1);
            if (!Boolean.parseBoolean(request[5])) {
                loader.close();
                loader = new URLClassLoader(classes, platform);
            }
            serve(loader, request);
        }
        Runtime.getRuntime().halt(0);
    }

    static void serve(final ClassLoader loader, final String[] request) throws Exception {
        final PrintStream out = new PrintStream(new Metered(), false, "UTF-8");
        System.setIn(new ByteArrayInputStream(Base64.getDecoder().decode(request[4])));
        System.setOut(out);
        final Case run = new Case();
        worker = new Thread(run, new Runnable() {
            @Override public void run() {
                try {
                    invoke(loader.loadClass(request[0]), request[1], Integer.parseInt(request[2]), out);
                } catch (Throwable problem) {
                    run.uncaughtException(worker, problem);
                }
            }
        });
        worker.start();
        run.await(Long.parseLong(request[3]), request[1].equals("main"));

        Throwable cause = run.problem;
        String when = "";
        while (cause != null && cause.getCause() != null &&
            (cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)) {
            when = cause instanceof ExceptionInInitializerError ? ", while setting its static fields" : when;
            cause = cause.getCause();
        }
        if (cause == null) {
            reply("returned", "");
        } else if (cause instanceof ClassNotFoundException) {
            reply("lacks", "class " + request[0]);
        } else if (cause instanceof NoSuchMethodException) {
            reply("lacks", cause.getMessage());
        } else {
            boolean barred = cause instanceof IOException || cause.getCause() instanceof IOException;
            barred = barred && cause.toString().matches("(?s).*(Permission denied|AccessDenied|not implemented).*");
            reply(barred ? "barred" : "threw",
                cause.getClass().getSimpleName() + place(cause.getStackTrace()) + when);
        }
    }

    /** The threads of one case. */
    static class Case extends ThreadGroup {
        volatile Throwable problem;

        Case() { super("case"); }

        @Override public void uncaughtException(Thread thread, Throwable thrown) {
            problem = problem == null ? thrown : problem;
        }

        /** A thread that java would wait for, or null. Only a program waits for more than its first. */
        Thread running(boolean isProgram) {
            if (worker.isAlive() || !isProgram) {
                return worker.isAlive() ? worker : null;
            }
            Thread[] threads = new Thread[activeCount() + 16];
            for (int i = enumerate(threads) - 1; i >= 0; i--) {
                if (!threads[i].isDaemon()) {
                    return threads[i];
                }
            }
            return null;
        }

        /**
         * Past its limit, a thread may go on for as long as the machine has kept it waiting.
         * Time is counted in short ticks, so that a suspension of the whole process does not count.
         */
        void await(long limit, boolean isProgram) throws InterruptedException {
            long waited = 0, before = System.nanoTime() / 1000000;
            for (Thread thread; (thread = running(isProgram)) != null; thread.join(20)) {
                long now = System.nanoTime() / 1000000;
                waited += Math.min(now - before, LONGEST_TICK);
                before = now;
                if (activeCount() > MOST_THREADS) {
                    abandon("crowded", thread);
                } else if (waited > limit && !isStarved(thread, limit)) {
                    abandon("late", thread);
                } else if (waited > STRETCH * limit) {
                    abandon("stalled", thread);
                }
            }
        }

        static boolean isStarved(Thread thread, long limit) {
            long worked = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1000000;
            Thread.State state = thread.getState();
            return state == Thread.State.TERMINATED || state == Thread.State.RUNNABLE && worked < limit;
        }
    }

    static void invoke(Class<?> owner, String name, int argument, PrintStream out) throws Exception {
        if (name.equals("main")) {
            launch(owner);
            return;
        }
        Method method = find(owner, name, int.class);
        if (method == null || !Modifier.isStatic(method.getModifiers())) {
            throw new NoSuchMethodException("static method " + name + "(int)");
        }
        out.println(method.invoke(null, argument));
    }

    /** Starts a program as java does. From Java 25, its main need not be static or take arguments. */
    static void launch(Class<?> owner) throws Exception {
        boolean relaxed = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        Method main = find(owner, "main", String[].class);
        if (main == null && relaxed) {
            main = find(owner, "main");
        }
        if (main == null || !relaxed && !Modifier.isStatic(main.getModifiers())) {
            throw new NoSuchMethodException("static method main(String[])");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterTypes().length == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    static Method find(Class<?> owner, String name, Class<?>... parameters) {
        for (; owner != null; owner = owner.getSuperclass()) {
            try {
                Method method = owner.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException inheritedPerhaps) {
                continue;
            }
        }
        return null;
    }

    /** The student's innermost line. */
    static String place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            boolean ours = frame.getClassName().matches("(java|javax|jdk|sun)\\..*|Runner(\\$.*)?") ||
                driverFile.equals(frame.getFileName());
            if (!ours) {
                return " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }

    static void reply(String ending, String detail) {
        try {
            replies.write((MARK + ending + " " + detail + "\n").getBytes(StandardCharsets.UTF_8));
            replies.flush();
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** A thread cannot be stopped safely, so the whole JVM goes. */
    static void abandon(String ending, Thread culprit) {
        reply(ending, place(culprit.getStackTrace()));
        Runtime.getRuntime().halt(0);
    }

    /** One case's standard output, which it can neither close nor flood. */
    static class Metered extends OutputStream {
        int count;

        @Override public void write(int b) throws IOException {
            if (++count > mostOutput) {
                abandon("flooded", Thread.currentThread());
            }
            replies.write(b);
        }
    }
}
