import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.concurrent.*;

/**
 * Runs many cases in one JVM, each with newly loaded classes, so that no static field carries over.
 *
 * Arguments: the folder of classes, their package, the driver's file, and the most bytes a case may print.
 * A request is a line: class, method, int argument, milliseconds allowed, and standard input in Base64.
 * A reply is what the case printed, then a line: MARK, how it ended, a space, and any detail.
 */
public class Runner {
    static final String MARK = "\0runner ";
    static final OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    static String studentPackage, driverFile;
    static int mostOutput;
    static volatile Thread worker;

    public static void main(String[] args) throws Exception {
        URL[] classes = {new File(args[0]).toURI().toURL()};
        studentPackage = args[1] + ".";
        driverFile = args[2];
        mostOutput = Integer.parseInt(args[3]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() { reply("exited", place(worker.getStackTrace())); }
        });
        reply("ready", "");
        for (String request; (request = requests.readLine()) != null; ) {
            try (URLClassLoader loader = new URLClassLoader(classes)) {
                serve(loader, request.split(" ", -1));
            }
        }
        Runtime.getRuntime().halt(0);
    }

    static void serve(final ClassLoader loader, final String[] request) throws Exception {
        final PrintStream out = new PrintStream(new Metered(), false, "UTF-8");
        System.setIn(new ByteArrayInputStream(Base64.getDecoder().decode(request[4])));
        System.setOut(out);
        FutureTask<Void> task = new FutureTask<>(new Callable<Void>() {
            @Override public Void call() throws Exception {
                invoke(loader.loadClass(studentPackage + request[0]), request[1], Integer.parseInt(request[2]), out);
                return null;
            }
        });
        worker = new Thread(task);
        worker.start();
        try {
            task.get(Long.parseLong(request[3]), TimeUnit.MILLISECONDS);
            reply("returned", "");
        } catch (TimeoutException late) {
            abandon("late", worker);
        } catch (ExecutionException failed) {
            Throwable cause = failed.getCause();
            if (cause instanceof ClassNotFoundException) {
                reply("lacks", "class " + request[0]);
            } else if (cause instanceof NoSuchMethodException) {
                reply("lacks", "static method " + request[1] + (request[1].equals("main") ? "(String[])" : "(int)"));
            } else {
                while (cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError) {
                    cause = cause.getCause();
                }
                reply("threw", cause.getClass().getSimpleName() + place(cause.getStackTrace()));
            }
        }
    }

    static void invoke(Class<?> owner, String name, int argument, PrintStream out) throws Exception {
        boolean isMain = name.equals("main");
        Method method = owner.getDeclaredMethod(name, isMain ? String[].class : int.class);
        if (!Modifier.isStatic(method.getModifiers())) {
            throw new NoSuchMethodException(name);
        }
        method.setAccessible(true);
        if (isMain) {
            method.invoke(null, (Object) new String[0]);
        } else {
            out.println(method.invoke(null, argument));
        }
    }

    /** The student's innermost line. */
    static String place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (frame.getClassName().startsWith(studentPackage) && !driverFile.equals(frame.getFileName())) {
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
