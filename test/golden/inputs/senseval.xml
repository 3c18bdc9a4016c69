<corpus><text><sentence><wf>The</wf> <instance id="t0" lemma="bank" pos="NOUN">bank</instance> <wf>lent</wf> <instance id="t1" lemma="money" pos="NOUN">money</instance></sentence></text></corpus>
