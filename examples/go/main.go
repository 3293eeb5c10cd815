// This client solves one board, then every line of a file.
package main

//go:generate protoc -I ../../proto --go_out=module=sudokud:. --go-grpc_out=module=sudokud:. sudoku/v1/sudoku.proto

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"google.golang.org/grpc"

	pb "sudokud/gen/sudoku/v1"
)

const (
	puzzle           = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	boardsPerMessage = 1000
)

// describe treats a board without a solution as a result like any other, not a failed call.
func describe(result *pb.SolveResponse) string {
	text := result.GetDetail()
	if solution := result.GetSolution(); solution != nil {
		text = solution.GetCells()
	}
	return fmt.Sprintf("%v\t%s", result.GetOutcome(), text)
}

func solveOne(client pb.SudokuServiceClient) error {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	result, err := client.Solve(ctx, &pb.SolveRequest{Board: &pb.Board{Cells: puzzle}})
	if err != nil {
		return err
	}
	_, err = fmt.Printf("example\t%s\n", describe(result))
	return err
}

// sendBoards reads no faster than the server solves, because Send blocks on flow control.
func sendBoards(stream pb.SudokuService_SolveStreamClient, file io.Reader) error {
	defer stream.CloseSend()
	lines := bufio.NewScanner(file)
	for {
		var boards []*pb.Board
		for len(boards) < boardsPerMessage && lines.Scan() {
			boards = append(boards, &pb.Board{Cells: strings.ToValidUTF8(lines.Text(), "\uFFFD")})
		}
		if err := lines.Err(); err != nil || len(boards) == 0 {
			return err
		}
		if err := stream.Send(&pb.SolveStreamRequest{Boards: boards}); err != nil {
			return err
		}
	}
}

func solveFile(client pb.SudokuServiceClient, file io.Reader, timeout time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	stream, err := client.SolveStream(ctx)
	if err != nil {
		return err
	}
	sent := make(chan error, 1)
	go func() { sent <- sendBoards(stream, file) }()

	out := bufio.NewWriter(os.Stdout)
	for {
		response, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return <-sent
		}
		if err != nil {
			return err
		}
		for _, result := range response.GetResults() {
			fmt.Fprintf(out, "%d\t%s\n", result.GetIndex()+1, describe(result))
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
}

func run(address, path, seconds string) error {
	timeout, err := time.ParseDuration(seconds + "s")
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()

	// Every 1.x release has Dial and WithInsecure. From 1.63 on, prefer NewClient
	// with insecure.NewCredentials.
	conn, err := grpc.Dial(address, grpc.WithInsecure())
	if err != nil {
		return err
	}
	defer conn.Close()

	client := pb.NewSudokuServiceClient(conn)
	if err := solveOne(client); err != nil {
		return err
	}
	return solveFile(client, file, timeout)
}

func main() {
	log.SetFlags(0)
	args := os.Args[1:]
	if len(args) == 2 {
		args = append(args, "3600")
	}
	if len(args) != 3 {
		log.Fatal("usage: client ADDRESS FILE [SECONDS]")
	}
	if err := run(args[0], args[1], args[2]); err != nil {
		log.Fatal(err)
	}
}
