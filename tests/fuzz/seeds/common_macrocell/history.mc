[M2]
#R LifeHistory
1 0 1 2 3
1 5 6 4 1
2 1 2 0 1
3 3 0 0 3
4 4 4 0 0
