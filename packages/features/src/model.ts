import { Classifier, type ClassifierData } from "./classifier.ts";
import { QuantizedCountTable, type QuantizedCountTableData } from "./count-table.ts";

/** The stored form of a {@link CountClassifierModel}. `sums` is the stored key of its `countTable`. */
export type CountClassifierModelData = { classifier: ClassifierData; sums: QuantizedCountTableData };

/** The model of a count-based task: a classifier, and the aggregated counts that its features read. */
export class CountClassifierModel<Data extends CountClassifierModelData = CountClassifierModelData> {
  readonly task: string;
  readonly data: Data;
  readonly classifier: Classifier;
  readonly countTable: QuantizedCountTable;

  constructor(task: string, data: Data) {
    this.task = task;
    this.data = data;
    this.classifier = new Classifier(data.classifier);
    this.countTable = new QuantizedCountTable(data.sums);
  }
}
