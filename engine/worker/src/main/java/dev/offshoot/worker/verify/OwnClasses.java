package dev.offshoot.worker.verify;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** Loads the project's classes anew, with fresh static state. Libraries, which come in jars, are shared. */
final class OwnClasses extends URLClassLoader {
    OwnClasses(URL[] folders) {
        super(folders, OwnClasses.class.getClassLoader());
    }

    static URL[] foldersOf(String classPath) throws MalformedURLException {
        List<URL> folders = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (new File(entry).isDirectory()) {
                folders.add(new File(entry).toURI().toURL());
            }
        }
        return folders.toArray(new URL[0]);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            boolean own = !name.startsWith("java.") && findResource(name.replace('.', '/') + ".class") != null;
            return own ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
