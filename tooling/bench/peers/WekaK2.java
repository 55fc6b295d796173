import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import weka.classifiers.bayes.BayesNet;
import weka.classifiers.bayes.net.ParentSet;
import weka.classifiers.bayes.net.search.local.K2;
import weka.core.Instances;
import weka.core.Version;
import weka.core.converters.CSVLoader;

/** Weka's K2, as a contender of src/harness/protocol.ts. */
public class WekaK2 {
  static BayesNet setUp(Instances rows, int mostParents) throws Exception {
    K2 search = new K2();
    search.setInitAsNaiveBayes(false);
    search.setMaxNrOfParents(mostParents);
    BayesNet network = new BayesNet();
    network.setSearchAlgorithm(search);
    network.setUseADTree(false);
    // With this prior, Weka's Bayes score is Cooper and Herskovits's.
    network.getEstimator().setAlpha(1);
    // buildClassifier would also filter and copy the rows, which is no part of the work.
    network.m_Instances = rows;
    network.initStructure();
    return network;
  }

  static List<String> parentsOf(BayesNet network) {
    List<String> structure = new ArrayList<>();
    for (ParentSet set : network.getParentSets()) {
      int[] parents = Arrays.copyOf(set.getParents(), set.getNrOfParents());
      Arrays.sort(parents);
      structure.add(Arrays.toString(parents));
    }
    return structure;
  }

  public static void main(String[] args) throws Exception {
    CSVLoader loader = new CSVLoader();
    loader.setSource(new FileInputStream(args[0]));
    Instances rows = loader.getDataSet();
    // The search puts the class first, so this keeps the columns' order.
    rows.setClassIndex(0);
    System.out.println(
        "{\"version\":\"Weka " + Version.VERSION + " (Java " + System.getProperty("java.version") + ")\"}");

    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in));
    BayesNet network = null;
    for (String command; (command = commands.readLine()) != null; ) {
      if (command.equals("answer")) {
        System.out.println("{\"answer\":" + parentsOf(network) + "}");
        continue;
      }
      network = setUp(rows, Integer.parseInt(args[1]));
      System.out.println("{}");
      long start = clock.getCurrentThreadCpuTime();
      network.buildStructure();
      network.estimateCPTs();
      System.out.println("{\"seconds\":" + (clock.getCurrentThreadCpuTime() - start) / 1e9 + "}");
    }
  }
}
