// An input a square. Each row has a queen, and no two queens attack each other.
module queens #(parameter N = 8) (input [N*N-1:0] q, output reg ok);
    integer a, b;
    always @* begin
        ok = 1;
        for (a = 0; a < N; a = a + 1)
            ok = ok & |q[a*N +: N];
        for (a = 0; a < N*N; a = a + 1)
            for (b = a + 1; b < N*N; b = b + 1)
                if (a/N == b/N || a%N == b%N || a/N - a%N == b/N - b%N || a/N + a%N == b/N + b%N)
                    ok = ok & ~(q[a] & q[b]);
    end
endmodule
